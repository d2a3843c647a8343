#include "ui/workspace.h"

#include "core/base/input_error.h"
#include "core/build/pairing.h"
#include "core/doctor/diagnose.h"
#include "core/install/toolkit_store.h"
#include "core/machine/discovery.h"
#include "core/machine/search.h"
#include "core/machine/tool_discovery.h"
#include "ui/settings.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

// A project's sources need the same standard and macros on the GPU and on the emulator.
void followSourceOptions(Profile& other, const Profile& before, const Profile& after)
{
    if (after.standard != before.standard)
        other.standard = after.standard;
    if (after.extraFlags != before.extraFlags)
        other.extraFlags = after.extraFlags;
}

} // namespace

Workspace::Workspace(const QString& builtInProgram, std::shared_ptr<const System> system)
    : m_system(std::move(system))
    , m_choice(settings::choseEmulator() ? Choice::Emulator : Choice::Automatic)
{
    restore(m_gpuProfile, settings::profile());
    restore(m_emulatorProfile, settings::emulatorProfile());
    m_background.run(
        [builtInProgram] {
            ToolkitStore::sweepIfIdle();
            const auto describe
                = [&](BuildType type) { return describeBenchProgram(builtInProgramFor(builtInProgram, type)); };
            return Programs{
                describe(BuildType::Release), describe(BuildType::EmuRelease), describe(BuildType::EmuDebug)};
        },
        [this](const Programs& programs) {
            m_programs = programs;
            emit lessonsFound();
        });
    scan();
}

void Workspace::restore(Profile& profile, const QByteArray& stored)
{
    if (stored.isEmpty())
        return;
    try {
        if (const Profile restored = restoreProfile(stored); restored.isEmulated() == profile.isEmulated())
            profile = restored;
    } catch (const InputError& error) {
        m_notices << makeFinding("profile-unreadable", {}, error.message());
    }
}

const Lesson& Workspace::lessonFor(BuildType type, const Lesson& lesson) const
{
    if (!isEmulated(type))
        return lesson;
    const QList<Lesson>& lessons = (type == BuildType::EmuDebug ? m_programs.emuDebug : m_programs.emuRelease).lessons;
    const auto emulated = std::ranges::find(lessons, lesson.id, &Lesson::id);
    return emulated != lessons.end() ? *emulated : lesson;
}

std::optional<Finding> Workspace::whyEmulated() const
{
    const bool canFallBack = m_choice == Choice::Automatic && m_hasScanned && !m_programs.emuRelease.lessons.isEmpty();
    // A Profile of the user's own that does not suit the GPU is theirs to mend, and the bar says how.
    const bool rebuildsForGpu = !m_gpuProfile.isBuiltIn() && !m_machine.gpus.isEmpty();
    return canFallBack && !rebuildsForGpu ? diagnoseBuiltInCode(builtIn().deviceCode(), m_machine) : std::nullopt;
}

Profile Workspace::editableProfile() const
{
    return usesEmulator() ? m_emulatorProfile : editableGpuProfile();
}

Profile Workspace::editableGpuProfile() const
{
    if (!m_gpuProfile.isBuiltIn())
        return m_gpuProfile;
    Profile fresh = m_ownProfiles ? m_gpuProfile : Profile(); // a project keeps its options
    fresh.nvcc = defaultToolkit(m_machine);
    return fresh;
}

QList<Finding> Workspace::findings() const
{
    QList<Finding> findings = builtIn().findings;
    if (!m_scanning)
        findings << diagnose(m_machine);
    if (!builtIn().lessons.isEmpty() && builtIn().program.cudaVersion.isNull() && m_gpuProfile.isBuiltIn())
        findings << makeFinding("built-without-cuda");
    else if (const auto cause = whyEmulated(); cause && !m_scanning && !findings.contains(*cause))
        findings << *cause;
    return findings << m_notices;
}

DeviceCode Workspace::deviceCodeOf(const Profile& profile) const
{
    const Toolkit* toolkit = m_machine.findToolkit(profile.nvcc);
    if (toolkit == nullptr)
        return builtIn().deviceCode();
    return {toolkit->version, targetsInFlags(nvccFlags(resolveProfile(profile, m_machine)))};
}

Profiles Workspace::profilesFor(const Profiles& stored) const
{
    Profile gpu = m_gpuProfile;
    if (gpu.isBuiltIn()) { // which is about the lessons, and has no say in a project
        gpu = stored.gpu;
        followSourceOptions(gpu, stored.emulator, m_emulatorProfile);
    }
    return Profiles{gpu, m_emulatorProfile}.withPlainTypes();
}

void Workspace::adoptProfiles(Profiles profiles, const QString& folder)
{
    // Discovery starts these, and merely opening a project must not start a program that came with it.
    for (QString* tool : {&profiles.gpu.nvcc, &profiles.gpu.hostCompiler, &profiles.emulator.hostCompiler})
        if (const QFileInfo file(*tool);
            file.isRelative() || !file.exists() || isInside(file.canonicalFilePath(), folder))
            tool->clear();
    Profile gpu = profiles.forType(m_gpuProfile.isBuiltIn() ? BuildType::Release : m_gpuProfile.type);
    if (gpu != Profile() && gpu.nvcc.isEmpty())
        gpu.nvcc = defaultToolkit(m_machine, gpu);
    if (!m_ownProfiles)
        m_ownProfiles = {m_gpuProfile, m_emulatorProfile};
    m_gpuProfile = gpu;
    m_emulatorProfile = profiles.forType(m_emulatorProfile.type);
    if (!gpu.isBuiltIn() && m_machine.findToolkit(gpu.nvcc) == nullptr)
        scan();
    emit choiceChanged();
}

void Workspace::releaseProfiles()
{
    if (const std::optional<Profiles> own = std::exchange(m_ownProfiles, std::nullopt)) {
        m_gpuProfile = m_scanning || m_machine.findToolkit(own->gpu.nvcc) != nullptr ? own->gpu : Profile();
        m_emulatorProfile = own->forType(m_emulatorProfile.type);
        emit choiceChanged();
    }
}

void Workspace::rememberEmulatorProfile() const
{
    if (!m_ownProfiles)
        settings::setEmulatorProfile(storeProfile(m_emulatorProfile));
}

void Workspace::scan()
{
    m_scanIsStale = m_scanning;
    if (std::exchange(m_scanning, true))
        return;
    emit machineChanged();
    const ChosenTools chosen{settings::toolkits() << m_gpuProfile.nvcc, m_gpuProfile.hostCompiler};
    const auto early = m_background.relay<Machine>([this](const Machine& tools) { emit toolsFound(tools); });
    m_background.run([this, chosen, early] { return discoverMachine(*m_system, chosen, early); },
        [this](const Machine& machine) { adopt(machine); });
}

void Workspace::adopt(const Machine& machine)
{
    m_scanning = false;
    if (m_scanIsStale) { // a toolkit may have come or gone since it began
        scan();
        return;
    }
    m_hasScanned = true;
    m_machine = machine;
    if (machine.findGpu(m_device) == nullptr) {
        if (m_device && m_choice == Choice::Hardware) // the chosen GPU has gone
            m_choice = Choice::Automatic;
        m_device = machine.gpus.isEmpty() ? std::nullopt : std::optional(machine.gpus.first().index);
    }
    // Not stored: the toolkit may be on a disk or a module that is back next time.
    if (!m_gpuProfile.isBuiltIn() && machine.findToolkit(m_gpuProfile.nvcc) == nullptr)
        m_notices << makeFinding("toolkit-gone", {std::exchange(m_gpuProfile.nvcc, {})});
    emit machineChanged();
}

void Workspace::setChoice(Choice choice)
{
    m_choice = choice;
    settings::setChoseEmulator(choice == Choice::Emulator);
    emit choiceChanged();
}

void Workspace::setProfile(const Profile& profile)
{
    if (m_ownProfiles && profile.isEmulated() && !m_gpuProfile.isBuiltIn())
        followSourceOptions(m_gpuProfile, m_emulatorProfile, profile);
    else if (m_ownProfiles && !profile.isEmulated() && !profile.isBuiltIn())
        followSourceOptions(m_emulatorProfile, m_gpuProfile, profile);
    if (!profile.isEmulated()) {
        keepGpuProfile(profile, Choice::Hardware);
        return;
    }
    m_notices.clear();
    m_emulatorProfile = profile;
    rememberEmulatorProfile();
    // Adjusting the emulator while it stands in does not give up the GPU for good.
    setChoice(usesEmulator() ? m_choice : Choice::Emulator);
}

void Workspace::keepGpuProfile(const Profile& profile, Choice choice)
{
    m_notices.clear();
    m_gpuProfile = profile;
    if (!m_ownProfiles)
        settings::setProfile(storeProfile(profile));
    setChoice(choice);
}

void Workspace::applyEdit(const Profile& edited)
{
    if (edited != editableProfile())
        setProfile(edited);
}

void Workspace::setBuildType(BuildType type)
{
    Profile profile = isEmulated(type) ? m_emulatorProfile : editableGpuProfile();
    if (!isEmulated(type) && type == profile.type) { // Built-in stays as it is
        setChoice(Choice::Hardware);
        return;
    }
    profile.type = type;
    setProfile(profile);
}

void Workspace::setDevice(std::optional<int> device)
{
    m_device = device;
    setChoice(Choice::Hardware);
}

void Workspace::chooseEmulator()
{
    setChoice(Choice::Emulator);
}

void Workspace::addToolkit(const QString& folder)
{
    m_background.run([this, folder] { return inspectToolkit(*m_system, folder); },
        [this](const Toolkit& toolkit) {
            settings::addToolkit(toolkit.nvcc);
            usePair(toolkit.nvcc, m_gpuProfile.hostCompiler);
        },
        [this](const QString& reason) { emit toolkitRejected(reason); });
}

void Workspace::usePair(const QString& nvcc, const QString& hostCompiler)
{
    Profile profile = m_gpuProfile.isBuiltIn() && !m_ownProfiles ? Profile() : m_gpuProfile;
    profile.nvcc = nvcc;
    profile.hostCompiler = hostCompiler;
    m_gpuProfile = profile;
    if (m_machine.findToolkit(nvcc) == nullptr) // it is new, or has gone since it was suggested
        scan();
    keepGpuProfile(profile, m_machine.gpus.isEmpty() ? m_choice : Choice::Hardware);
}

void Workspace::learnFrom(const Checkup& checkup)
{
    m_machine.failedPairs = checkup.machine.failedPairs;
    if (checkup[Link::TestRun].health == Health::Good && whyEmulated())
        usePair(checkup.profile.nvcc);
    else
        emit choiceChanged();
}

void Workspace::removeToolkit(const Toolkit& toolkit)
{
    m_background.run(
        [toolkit] {
            ToolkitStore::remove(toolkit.installedFolder());
            return toolkit;
        },
        [this](const Toolkit& removed) {
            Profile profile = m_gpuProfile;
            for (QString* path : {&profile.nvcc, &profile.hostCompiler, &m_emulatorProfile.hostCompiler})
                if (isInside(*path, removed.installedFolder()))
                    path->clear();
            rememberEmulatorProfile();
            scan();
            keepGpuProfile(profile, m_choice);
        },
        [this](const QString& reason) { emit toolkitRejected(reason); });
}

void Workspace::apply(const Finding& finding)
{
    Profile profile = editableGpuProfile();
    switch (adviceFor(finding).fix) {
    case Fix::UseEmulator:
        if (!usesEmulator())
            chooseEmulator();
        break;
    case Fix::UsePair:
        usePair(finding.fact(Fact::Nvcc).value_or(QString()), finding.fact(Fact::CompilerPath).value_or(QString()));
        break;
    case Fix::InstallToolkit:
        emit installRequested();
        break;
    case Fix::LookAgain:
        scan();
        break;
    case Fix::UseDetectedArchitectures:
        profile.targets.clear();
        setProfile(profile);
        break;
    case Fix::UseBuiltIn:
        profile.nvcc.clear();
        setProfile(usesEmulator() ? Profile::ofType(m_emulatorProfile.type) : profile);
        break;
    case Fix::None:
    case Fix::ShowRecorded:
        break;
    }
}

} // namespace warpdesk
