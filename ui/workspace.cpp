#include "ui/workspace.h"

#include "core/base/input_error.h"
#include "core/doctor/diagnose.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"
#include "ui/settings.h"

namespace warpdesk {

Workspace::Workspace(const QString& builtInProgram, QObject* parent)
    : QObject(parent)
    , m_choice(settings::choseEmulator() ? Choice::Emulator : Choice::Automatic)
{
    restore(m_gpuProfile, settings::profile());
    restore(m_emulatorProfile, settings::emulatorProfile());
    m_background.run(
        [builtInProgram] {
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
    Profile fresh;
    fresh.nvcc = m_machine.toolkits.value(0).nvcc;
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

void Workspace::scan()
{
    if (std::exchange(m_scanning, true))
        return;
    emit machineChanged();
    m_background.run(
        [chosen = settings::toolkits() << m_gpuProfile.nvcc] { return discoverMachine(LocalSystem(), chosen); },
        [this](const Machine& machine) { adopt(machine); });
}

void Workspace::adopt(const Machine& machine)
{
    m_scanning = false;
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
    m_notices.clear();
    if (profile.isEmulated()) {
        m_emulatorProfile = profile;
        settings::setEmulatorProfile(storeProfile(profile));
        // Adjusting the emulator while it stands in does not give up the GPU for good.
        setChoice(usesEmulator() ? m_choice : Choice::Emulator);
    } else {
        m_gpuProfile = profile;
        settings::setProfile(storeProfile(profile));
        setChoice(Choice::Hardware);
    }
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
    m_background.run([folder] { return inspectToolkit(LocalSystem(), folder); },
        [this](const Toolkit& toolkit) {
            Profile profile = m_gpuProfile;
            profile.nvcc = toolkit.nvcc;
            settings::addToolkit(profile.nvcc);
            setProfile(profile);
            scan(); // also finds the compilers that it brings
        },
        [this](const QString& reason) { emit toolkitRejected(reason); });
}

void Workspace::apply(Fix fix)
{
    Profile profile = editableGpuProfile();
    switch (fix) {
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
