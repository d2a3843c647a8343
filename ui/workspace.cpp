#include "ui/workspace.h"

#include "core/base/input_error.h"
#include "core/doctor/diagnose.h"
#include "core/install/toolkit_store.h"
#include "core/machine/discovery.h"
#include "core/machine/search.h"
#include "core/machine/tool_discovery.h"
#include "core/profile/pairing.h"
#include "core/results/run_store.h"
#include "ui/settings.h"
#include "ui/settings_repair.h"

#include <QFileInfo>

namespace warpdesk {

Workspace::Workspace(const QString& builtInProgram, std::shared_ptr<const System> system)
    : m_system(std::move(system))
{
    settings::onFailureToSave(*this, [this](const QString& cause) {
        emit refused(adviceFor(makeFinding(FindingId::SettingsNotSaved)).seen + ' ' + cause);
    });
    if (const std::optional<Finding> damage = repairSettings())
        m_home.notices << *damage;
    m_home.device = settings::device();
    m_home.choice = settings::choseEmulator() ? Choice::Emulator : Choice::Automatic;
    restore(m_home.gpuProfile, settings::profile());
    restore(m_home.emulatorProfile, settings::emulatorProfile());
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
        m_place->notices << makeFinding(FindingId::ProfileUnreadable, {}, error.message());
    }
}

BenchProgram Workspace::builtInThere() const
{
    BenchProgram bench = builtIn();
    bench.program = m_place->builtIn.value_or(bench.program);
    return bench;
}

const Lesson& Workspace::lessonFor(BuildType type, const Lesson& lesson) const
{
    if (!isEmulated(type))
        return lesson;
    const QList<Lesson>& forDebug = m_place->builtIn ? m_place->emuDebugLessons : m_programs.emuDebug.lessons;
    const QList<Lesson>& lessons = type == BuildType::EmuDebug ? forDebug : m_programs.emuRelease.lessons;
    const auto emulated = std::ranges::find(lessons, lesson.id, &Lesson::id);
    return emulated != lessons.end() ? *emulated : lesson;
}

std::optional<Finding> Workspace::whyEmulated() const
{
    const bool canFallBack = m_place->choice == Choice::Automatic && m_place->hasScanned && !isUnreached()
        && !m_programs.emuRelease.lessons.isEmpty();
    // A Profile of the user's own that does not suit the GPU is theirs to mend, and the bar says how.
    const bool rebuildsForGpu = !m_place->gpuProfile.isBuiltIn() && !m_place->machine.gpus.isEmpty();
    return canFallBack && !rebuildsForGpu ? diagnoseBuiltInCode(builtInThere().deviceCode(), m_place->machine)
                                          : std::nullopt;
}

Profile Workspace::ownCodeProfile() const
{
    Profile own = profile();
    if (own.isEmulated())
        own.type = m_ownEmulatedType;
    return own;
}

Profile Workspace::editableProfile() const
{
    return usesEmulator() ? m_place->emulatorProfile : editableGpuProfile();
}

Profile Workspace::editableGpuProfile() const
{
    if (!m_place->gpuProfile.isBuiltIn())
        return m_place->gpuProfile;
    Profile fresh = m_ownProfiles ? m_place->gpuProfile : Profile(); // a project keeps its options
    fresh.nvcc = defaultToolkit(m_place->machine);
    return fresh;
}

QList<Finding> Workspace::findings() const
{
    QList<Finding> findings = builtIn().findings;
    if (isUnreached())
        return m_place->notices;
    if (!m_place->scanning)
        findings << diagnose(m_place->machine);
    if (!builtIn().lessons.isEmpty() && (m_place->hasScanned || !platform::isWindows)
        && builtInThere().program.cudaVersion.isNull() && !m_place->machine.host.isWindows()
        && m_place->gpuProfile.isBuiltIn())
        findings << makeFinding(FindingId::BuiltWithoutCuda);
    else if (const auto cause = whyEmulated(); cause && !m_place->scanning && !findings.contains(*cause))
        findings << *cause;
    return findings << m_place->notices;
}

DeviceCode Workspace::deviceCodeOf(const Profile& profile) const
{
    const Profile resolved = resolveProfile(profile, m_place->machine);
    const Toolkit* toolkit = m_place->machine.findToolkit(resolved.nvcc);
    if (toolkit == nullptr)
        return builtInThere().deviceCode();
    return {toolkit->version, targetsInFlags(nvccFlags(resolved))};
}

Profiles Workspace::Place::profilesFor(const Profiles& stored) const
{
    Profile gpu = gpuProfile;
    if (gpu.isBuiltIn()) { // which is about the lessons, and has no say in a project
        gpu = stored.gpu;
        SourceOptions::changedBetween(stored.emulator, emulatorProfile).applyTo(gpu);
    }
    return Profiles{gpu, emulatorProfile}.withPlainTypes();
}

void Workspace::adoptProfiles(Profiles profiles, const QString& folder)
{
    // Discovery starts these, and merely opening a project must not start a program that came with it.
    for (QString* tool : {&profiles.gpu.nvcc, &profiles.gpu.hostCompiler, &profiles.emulator.hostCompiler})
        if (const QFileInfo file(*tool);
            file.isRelative() || !file.exists() || isInside(file.canonicalFilePath(), folder))
            tool->clear();
    Profile gpu = profiles.forType(m_home.gpuProfile.isBuiltIn() ? BuildType::Release : m_home.gpuProfile.type);
    if (gpu != Profile() && gpu.nvcc.isEmpty())
        gpu.nvcc = defaultToolkit(m_home.machine, gpu);
    if (!m_ownProfiles)
        m_ownProfiles = {m_home.gpuProfile, m_home.emulatorProfile};
    m_home.gpuProfile = gpu;
    m_home.emulatorProfile = profiles.forType(m_home.emulatorProfile.type);
    if (!gpu.isBuiltIn() && m_home.machine.findToolkit(gpu.nvcc) == nullptr)
        scanHome();
    carryProfilesAway();
    emit choiceChanged();
}

void Workspace::releaseProfiles()
{
    if (const std::optional<Profiles> own = std::exchange(m_ownProfiles, std::nullopt)) {
        m_home.gpuProfile
            = m_home.scanning || m_home.machine.findToolkit(own->gpu.nvcc) != nullptr ? own->gpu : Profile();
        m_home.emulatorProfile = own->forType(m_home.emulatorProfile.type);
        carryProfilesAway();
        emit choiceChanged();
    }
}

void Workspace::rememberEmulatorProfile() const
{
    if (!m_ownProfiles)
        settings::setEmulatorProfile(storeProfile(m_home.emulatorProfile));
}

void Workspace::scan()
{
    if (m_remote)
        scanAway();
    else
        scanHome();
}

void Workspace::scanHome()
{
    m_scanIsStale = m_home.scanning;
    if (std::exchange(m_home.scanning, true))
        return;
    emit machineChanged();
    const ChosenTools chosen{settings::toolkits() << m_home.gpuProfile.nvcc, m_home.gpuProfile.hostCompiler};
    const auto early = m_background.relay<Machine>([this](const Machine& tools) { emit toolsFound(tools); });
    m_background.run([this, chosen, early] { return discoverMachine(*m_system, chosen, early); },
        [this](const Machine& machine) { adopt(machine); });
}

void Workspace::adopt(const Machine& machine)
{
    m_home.scanning = false;
    if (m_scanIsStale) { // a toolkit may have come or gone since it began
        scanHome();
        return;
    }
    m_home.adopt(machine);
    emit machineChanged();
}

void Workspace::Place::adopt(const Machine& found)
{
    hasScanned = true;
    machine = found;
    if (machine.findGpu(device) == nullptr) {
        if (device && choice == Choice::Hardware) // the chosen GPU has gone
            choice = Choice::Automatic;
        device = machine.gpus.isEmpty() ? std::nullopt : std::optional(machine.gpus.first().index);
    }
    // Not stored: the toolkit may be on a disk or a module that is back next time.
    if (!gpuProfile.isBuiltIn() && machine.findToolkit(gpuProfile.nvcc) == nullptr)
        notices << makeFinding(FindingId::ToolkitGone, {std::exchange(gpuProfile.nvcc, {})});
}

void Workspace::keep(const Run& run)
{
    if (!run.points.isEmpty())
        m_background.run([run] { return keepRun(run); }, [](const QString&) {},
            [this](const QString& reason) {
                emit refused(adviceFor(makeFinding(FindingId::RunNotKept)).seen + ' ' + reason);
            });
}

void Workspace::keepCancelled(Run run)
{
    run.findings.prepend(makeFinding(FindingId::Cancelled));
    run.outcome = Outcome::Cancelled;
    keep(run);
}

void Workspace::setChoice(Choice choice)
{
    m_place->choice = choice;
    settings::setChoseEmulator(m_home.choice == Choice::Emulator);
    emit choiceChanged();
}

void Workspace::setProfile(const Profile& profile)
{
    if (m_ownProfiles && profile.isEmulated() && !m_place->gpuProfile.isBuiltIn())
        SourceOptions::changedBetween(m_place->emulatorProfile, profile).applyTo(m_place->gpuProfile);
    else if (m_ownProfiles && !profile.isEmulated() && !profile.isBuiltIn())
        SourceOptions::changedBetween(m_place->gpuProfile, profile).applyTo(m_place->emulatorProfile);
    if (!profile.isEmulated()) {
        keepGpuProfile(profile, Choice::Hardware);
        return;
    }
    m_place->notices.clear();
    m_place->emulatorProfile = profile;
    rememberEmulatorProfile();
    // Adjusting the emulator while it stands in does not give up the GPU for good.
    setChoice(usesEmulator() ? m_place->choice : Choice::Emulator);
}

void Workspace::keepGpuProfile(const Profile& profile, Choice choice)
{
    m_place->notices.clear();
    m_place->gpuProfile = profile;
    if (!m_ownProfiles && !m_remote)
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
    Profile profile = isEmulated(type) ? m_place->emulatorProfile : editableGpuProfile();
    if (!isEmulated(type) && type == profile.type) { // Built-in stays as it is
        setChoice(Choice::Hardware);
        return;
    }
    profile.type = type;
    setProfile(profile);
}

void Workspace::setOwnCodeType(BuildType type)
{
    if (!isEmulated(type)) {
        setBuildType(type);
        return;
    }
    m_ownEmulatedType = type;
    setChoice(usesEmulator() ? m_place->choice : Choice::Emulator);
}

void Workspace::setDevice(std::optional<int> device)
{
    m_place->device = device;
    if (device && !m_remote)
        settings::setDevice(*device);
    setChoice(Choice::Hardware);
}

void Workspace::chooseEmulator()
{
    setChoice(Choice::Emulator);
}

void Workspace::addToolkit(const QString& folder)
{
    if (refusesAway())
        return;
    m_background.run([this, folder] { return inspectToolkit(*m_system, folder); },
        [this](const Toolkit& toolkit) {
            settings::addToolkit(toolkit.nvcc);
            usePair(toolkit.nvcc, m_place->gpuProfile.hostCompiler);
        },
        [this](const QString& reason) { emit refused(reason); });
}

void Workspace::usePair(const QString& nvcc, const QString& hostCompiler)
{
    Profile profile = m_place->gpuProfile.isBuiltIn() && !m_ownProfiles ? Profile() : m_place->gpuProfile;
    profile.nvcc = nvcc;
    profile.hostCompiler = hostCompiler;
    m_place->gpuProfile = profile;
    if (m_place->machine.findToolkit(nvcc) == nullptr) // it is new, or has gone since it was suggested
        scan();
    keepGpuProfile(profile, m_place->machine.gpus.isEmpty() ? m_place->choice : Choice::Hardware);
}

void Workspace::learnFrom(const Checkup& checkup)
{
    m_home.machine.failedPairs = checkup.machine.failedPairs;
    if (checkup[Link::TestRun].health == Health::Good && whyEmulated())
        usePair(checkup.profile.nvcc);
    else
        emit choiceChanged();
}

void Workspace::removeToolkit(const Toolkit& toolkit)
{
    if (refusesAway())
        return;
    m_background.run(
        [toolkit] {
            ToolkitStore::remove(toolkit.installedFolder());
            return toolkit;
        },
        [this](const Toolkit& removed) {
            useRemote(std::nullopt);
            Profile profile = m_home.gpuProfile;
            for (QString* path : {&profile.nvcc, &profile.hostCompiler, &m_home.emulatorProfile.hostCompiler})
                if (isInside(*path, removed.installedFolder()))
                    path->clear();
            rememberEmulatorProfile();
            scan();
            keepGpuProfile(profile, m_home.choice);
        },
        [this](const QString& reason) { emit refused(reason); });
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
        if (!refusesAway())
            emit installRequested();
        break;
    case Fix::UseWsl:
        useRemote(defaultWsl());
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
        setProfile(usesEmulator() ? Profile::ofType(m_place->emulatorProfile.type) : profile);
        break;
    case Fix::None:
    case Fix::ShowRecorded:
        break;
    }
}

} // namespace warpdesk
