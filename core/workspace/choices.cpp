#include "core/workspace/choices.h"

#include "core/findings/catalogue.h"
#include "core/machine/search.h"
#include "core/workspace/settings.h"

namespace warpdesk {
namespace {

Profiles overProject(const Profiles& chosen, const Profiles& stored)
{
    Profile gpu = chosen.gpu;
    if (gpu.isBuiltIn()) { // which is about the lessons, and has no say in a project
        gpu = stored.gpu;
        SourceOptions::changedBetween(stored.emulator, chosen.emulator).applyTo(gpu);
    }
    return Profiles{gpu, chosen.emulator}.withPlainTypes();
}

} // namespace

Choices::Choices()
{
    if (const std::optional<Finding> damage = settings::repair())
        m_local.notices << *damage;
    m_local.device = settings::device.get();
    if (settings::choseEmulator.get() == true)
        m_local.side = Side::Emulator;
    const auto restore = [this](Profile& profile, const settings::Setting<Profile>& setting) {
        try {
            if (const auto stored = setting.read(); stored && stored->isEmulated() == profile.isEmulated())
                profile = *stored;
        } catch (const InputError& error) {
            m_local.notices << makeFinding(FindingId::ProfileUnreadable, {}, error.message());
        }
    };
    restore(m_local.profiles.gpu, settings::gpuProfile);
    restore(m_local.profiles.emulator, settings::emulatorProfile);
    try {
        if (const std::optional<QString> source = settings::card.get()) {
            m_card = loadCard(*source);
            m_cardSource = *source;
        }
    } catch (const InputError& error) { // it stays in the settings, since its disk may be back next time
        m_local.notices << makeFinding(FindingId::ChosenCardUnreadable, {}, error.message());
    }
}

Profiles Choices::profilesFor(const Profiles& stored) const
{
    return overProject(profiles(), m_remote ? stored.withToolsOf({}) : stored);
}

Profiles Choices::localProfilesFor(const Profiles& stored) const
{
    return overProject(localProfiles(), stored);
}

Wishes Choices::wishes(Subject subject) const
{
    Wishes wishes;
    wishes.side = subject == Subject::OwnCode && current().ownSide ? current().ownSide : current().side;
    wishes.device = current().device;
    wishes.cpuOnly = current().cpuOnly;
    wishes.profiles = profiles();
    wishes.card = m_card;
    if (const Profile& gpu = profiles().gpu; m_hasPickedGpuType || (!gpu.isBuiltIn() && gpu.type != BuildType::Release))
        wishes.gpuType = gpu.isBuiltIn() ? BuildType::Release : gpu.type;
    wishes.emulatedType = subject == Subject::Lessons ? profiles().emulator.type : m_ownEmulatedType;
    if (wishes.side == Side::Emulator && !wishes.emulatedType) // then Build makes what Run will use
        wishes.emulatedType = BuildType::EmuChecked;
    return wishes;
}

Profiles& Choices::layerFor(bool isRemote)
{
    if (isRemote)
        return m_remote.value().profiles;
    return m_project ? *m_project : m_local.profiles;
}

void Choices::setProfile(const Profile& profile)
{
    Profiles& layer = layerFor(m_remote.has_value());
    Profile& edited = profile.isEmulated() ? layer.emulator : layer.gpu;
    // What the sources depend on holds for both sides, but Built-in has no options.
    if (!(profile.isEmulated() ? layer.gpu : profile).isBuiltIn())
        SourceOptions::changedBetween(edited, profile).applyTo(profile.isEmulated() ? layer.gpu : layer.emulator);
    edited = profile;
    current().notices.clear();
    remember(!profile.isEmulated() || !layer.gpu.isBuiltIn()); // or a toolkit that is only away would be forgotten
}

void Choices::remember(bool withGpuProfile) const
{
    if (m_project || m_remote)
        return;
    if (withGpuProfile)
        settings::gpuProfile.set(m_local.profiles.gpu);
    settings::emulatorProfile.set(m_local.profiles.emulator);
}

void Choices::setCard(const QString& nameOrFile)
{
    m_card = nameOrFile.isEmpty() ? std::nullopt : std::optional(loadCard(nameOrFile));
    m_cardSource = nameOrFile;
    settings::card.set(nameOrFile);
    m_local.notices.removeIf([](const Finding& notice) { return notice.id == FindingId::ChosenCardUnreadable; });
}

void Choices::setSide(std::optional<Side> side)
{
    current().side = side;
    settings::choseEmulator.set(m_local.side == Side::Emulator);
}

void Choices::setDevice(std::optional<int> device)
{
    current().cpuOnly = !device;
    current().device = device;
    if (device && !m_remote)
        settings::device.set(*device);
}

void Choices::setProjectProfiles(const std::optional<Profiles>& profiles)
{
    if (!profiles && !m_project) // a file, or a project with no manifest, has no Profiles
        return;
    m_local.profiles.emulator.type = localProfiles().emulator.type;
    m_hasPickedGpuType &= profiles && m_project;
    m_project = profiles;
    if (m_project)
        m_project->emulator.type = m_local.profiles.emulator.type;
    if (m_remote)
        m_remote->profiles = localProfiles().withToolsOf({});
}

void Choices::setRemote(bool isRemote)
{
    m_remote = isRemote ? std::optional(ForMachine{localProfiles().withToolsOf({})}) : std::nullopt;
}

void Choices::fitTo(const Machine& machine, bool isRemote)
{
    ForMachine& chosen = isRemote ? m_remote.value() : m_local;
    if (chosen.device && machine.findGpu(chosen.device) == nullptr) {
        chosen.device.reset();
        if (chosen.side == Side::Hardware)
            chosen.side.reset();
    }
    // This is not stored: the toolkit may be on a disk or a module that is back next time.
    if (Profile& gpu = layerFor(isRemote).gpu; !gpu.isBuiltIn() && machine.findToolkit(gpu.nvcc) == nullptr)
        chosen.notices << makeFinding(FindingId::ToolkitGone, {std::exchange(gpu.nvcc, {})});
}

void Choices::dropToolsIn(const QString& folder)
{
    for (Profiles* layer : {&m_local.profiles, &layerFor(false)})
        for (QString* path : {&layer->gpu.nvcc, &layer->gpu.hostCompiler, &layer->emulator.hostCompiler})
            if (isInside(*path, folder))
                path->clear();
    remember(true);
}

} // namespace warpdesk
