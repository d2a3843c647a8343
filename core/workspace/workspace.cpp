#include "core/workspace/workspace.h"

#include "core/doctor/diagnose.h"
#include "core/install/toolkit_store.h"
#include "core/machine/search.h"
#include "core/machine/tool_discovery.h"
#include "core/profile/pairing.h"
#include "core/results/run_store.h"
#include "core/trace/trace_file.h"
#include "core/workspace/launch.h"
#include "core/workspace/recents.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

// Discovery starts the tools, and merely opening a project must not start a program that came with it.
Profiles withoutUntrustedTools(Profiles profiles, const QString& projectFolder)
{
    for (QString* tool : {&profiles.gpu.nvcc, &profiles.gpu.hostCompiler, &profiles.emulator.hostCompiler})
        if (const QFileInfo file(*tool);
            file.isRelative() || !file.exists() || isInside(file.canonicalFilePath(), projectFolder))
            tool->clear();
    return profiles;
}

} // namespace

Workspace::Workspace(const QString& builtInProgram, std::shared_ptr<const System> system)
    : m_scanner(builtInProgram, std::move(system))
{
    settings::onFailureToSave(*this, [this](const QString& cause) {
        emit refused(adviceFor(makeFinding(FindingId::SettingsNotSaved)).seen + ' ' + cause);
    });
    connect(&m_scanner, &PlaceScanner::machineFound, this,
        [this](const Machine& found, bool isRemote) { m_choices.fitTo(found, isRemote); });
    connect(&m_scanner, &PlaceScanner::changed, this, &Workspace::machineChanged);
    connect(&m_scanner, &PlaceScanner::lessonsFound, this, &Workspace::lessonsFound);
    scan();
}

Workspace::~Workspace()
{
    for (const JobOf<WorkResult>* job : std::as_const(m_unrecorded))
        keepResultOf(*job);
}

QList<Finding> Workspace::findings() const
{
    if (isUnreached())
        return m_scanner.whyUnreached();
    QList<Finding> findings = builtIn().findings;
    if (!isScanning())
        findings << diagnose(machine());
    if (m_scanner.isKnown() && place().lacksBuiltInGpuCode() && gpuProfile().isBuiltIn())
        findings << makeFinding(FindingId::BuiltWithoutCuda);
    else if (const auto cause = placement().whyEmulated; cause && !isScanning() && !findings.contains(*cause))
        findings << *cause;
    return findings << m_choices.notices();
}

Wishes Workspace::wishes(Subject subject) const
{
    Wishes wishes = m_choices.wishes(subject);
    if (!wishes.side && !m_scanner.isKnown()) // there is no reason yet to leave the GPU
        wishes.side = Side::Hardware;
    return wishes;
}

Wishes Workspace::wishesFor(const Project& project) const
{
    Wishes wished = wishes(Subject::OwnCode);
    wished.profiles = m_choices.profilesFor(project.manifest ? project.manifest->asked : Profiles());
    return wished;
}

Placement Workspace::placement(Subject subject) const
{
    return subject == Subject::Lessons ? placeLesson(place(), wishes(subject))
                                       : placeProject(place(), wishes(subject), m_openProject, Task::Run);
}

Profile Workspace::profile(Subject subject) const
{
    const BuildType type = placement(subject).type;
    if (isEmulated(type)) {
        Profiles own{editableProfile(false), editableProfile(true)};
        own.emulator.targets = subject == Subject::OwnCode ? own.emulatedTargets() : QList<Target>();
        return own.forType(type);
    }
    return type == BuildType::Release || !gpuProfile().isBuiltIn()
        ? m_choices.profiles().forType(type)
        : Profiles{editableProfile(false)}.forType(type); // a project's default type, which Built-in cannot show
}

Card Workspace::card(Subject subject) const
{
    return subject == Subject::Lessons ? wishes(subject).card.value_or(defaultCard())
                                       : cardFor(wishesFor(m_openProject));
}

bool Workspace::estimatesTrace(Subject subject) const
{
    return place().hasEmulatorCompiler() && warpdesk::estimatesTrace(place(), wishes(subject))
        && (subject == Subject::Lessons || m_openProject.canBeEmulated());
}

Profile Workspace::editableProfile(bool forEmulator) const
{
    if (forEmulator || !gpuProfile().isBuiltIn())
        return forEmulator ? m_choices.profiles().emulator : gpuProfile();
    Profile fresh = m_choices.hasProjectProfiles() ? gpuProfile() : Profile(); // a project keeps its options
    fresh.nvcc = defaultToolkit(machine());
    return fresh;
}

Profile Workspace::draftProfile(Subject subject) const
{
    const BuildType type = placement(subject).type;
    Profile draft = editableProfile(isEmulated(type));
    draft.type = type;
    draft.libraries = editableProfile(false).libraries;
    return draft;
}

WorkRequest Workspace::requestForLesson(const Lesson& lesson, const ProgramInput& input) const
{
    Wishes wished = wishesFor(lesson);
    wished.input = input;
    return lessonRequest(place(), wished, lesson);
}

WorkRequest Workspace::requestForProject(
    const Project& project, Task task, const ProgramInput& input, std::optional<BuildType> type) const
{
    Wishes wished = wishesFor(project);
    wished.input = input;
    if (type)
        wished.chooseType(*type);
    return projectRequest(place(), wished, project, task);
}

JobOf<WorkResult>* Workspace::start(const WorkRequest& request, const QObject& observer)
{
    JobOf<WorkResult>* job = m_jobs.start(makeWorkJob(request, place()), observer);
    m_unrecorded << job;
    connect(job, &Job::finished, this, [this, job] {
        m_unrecorded.removeOne(job);
        keepResultOf(*job);
    });
    return job;
}

const Place& Workspace::countingPlace() const
{
    return m_scanner.local().hasEmulatorCompiler() ? m_scanner.local() : place();
}

JobOf<WorkResult>* Workspace::startCount(const Lesson& lesson, const QString& blockSizes, const QObject& observer)
{
    const Place& counter = countingPlace();
    Wishes wished;
    wished.input.blockSizes = blockSizes;
    wished.options.countsAccesses = true;
    return m_jobs.start(makeWorkJob(lessonRequest(counter, wished, lesson), counter), observer);
}

JobOf<WorkResult>* Workspace::startCount(const Project& project, const ProgramInput& input, const QObject& observer)
{
    const Place& counter = countingPlace();
    Wishes wished = wishesFor(project);
    if (!counter.remote)
        wished.profiles = m_choices.localProfilesFor(project.manifest ? project.manifest->asked : Profiles());
    wished.input = input;
    wished.options.countsAccesses = true;
    return m_jobs.start(makeWorkJob(projectRequest(counter, wished, project, Task::Run), counter), observer);
}

void Workspace::keepResultOf(const JobOf<WorkResult>& job)
{
    std::optional<Run> run = job.result().run;
    if (run && run->outcome == Outcome::Running) {
        run->findings.prepend(makeFinding(FindingId::Cancelled));
        run->outcome = Outcome::Cancelled;
    }
    if (run)
        keep(*run);
    if (const std::optional<Trace>& trace = job.result().trace)
        m_background.run([trace] { return keepTrace(*trace); }, [this](const QString& path) { emit traceKept(path); },
            [this](const QString& reason) {
                emit refused(adviceFor(makeFinding(FindingId::TraceNotKept)).seen + ' ' + reason);
            });
}

void Workspace::keep(const Run& run)
{
    if (!run.points.isEmpty())
        m_background.run([run] { return keepRun(run); }, [](const QString&) {},
            [this](const QString& reason) {
                emit refused(adviceFor(makeFinding(FindingId::RunNotKept)).seen + ' ' + reason);
            });
}

void Workspace::scan()
{
    if (remote())
        m_scanner.scanRemote(profileToCheck());
    else
        scanLocal();
}

void Workspace::scanLocal()
{
    const Profile& gpu = m_choices.localProfiles().gpu;
    m_scanner.scanLocal({settings::toolkits.get().value_or(QStringList()) << gpu.nvcc, gpu.hostCompiler});
}

void Workspace::cancelAll()
{
    m_jobs.cancel();
    m_scanner.cancelRemoteScan();
}

void Workspace::useRemote(const std::optional<Remote>& remote)
{
    if (remote)
        rememberRemote(*remote);
    usePlace({.remote = remote});
}

void Workspace::usePlace(const Place& place)
{
    m_choices.setRemote(place.remote.has_value());
    m_scanner.setRemote(place);
    if (place.remote && !m_scanner.isKnown())
        scan();
    else
        emit machineChanged();
    emit choiceChanged();
}

void Workspace::setOpenProject(const std::optional<Project>& project)
{
    if (const QString left = std::exchange(m_openProject, project.value_or(Project())).path;
        !left.isEmpty() && left != m_openProject.path)
        m_choices.setOwnSide(std::nullopt);
    if (project && !project->canBeEmulated() && m_choices.wishes(Subject::OwnCode).side == Side::Emulator)
        m_choices.setOwnSide(Side::Hardware);
    std::optional<Profiles> profiles;
    if (m_openProject.manifest) {
        profiles = withoutUntrustedTools(m_openProject.manifest->asked, m_openProject.path);
        const Profile& before = m_choices.localProfiles().gpu;
        Profile& gpu = profiles->gpu = profiles->forType(before.isBuiltIn() ? BuildType::Release : before.type);
        if (gpu != Profile() && gpu.nvcc.isEmpty())
            gpu.nvcc = defaultToolkit(localMachine(), gpu);
    }
    m_choices.setProjectProfiles(profiles);
    if (const Profile& gpu = m_choices.localProfiles().gpu;
        !gpu.isBuiltIn() && localMachine().findToolkit(gpu.nvcc) == nullptr)
        scanLocal();
    emit choiceChanged();
}

void Workspace::setSide(std::optional<Side> side)
{
    m_choices.setSide(side);
    emit choiceChanged();
}

void Workspace::followType(BuildType type, Subject subject)
{
    const Side side = isEmulated(type) ? Side::Emulator : Side::Hardware;
    // Adjusting the emulator while it stands in for the GPU does not give up the GPU for good.
    if (side == Side::Hardware || !isEmulated(placement(subject).type))
        subject == Subject::OwnCode ? m_choices.setOwnSide(side) : m_choices.setSide(side);
    emit choiceChanged();
}

void Workspace::setProfile(const Profile& profile, Subject subject)
{
    m_choices.setProfile(profile);
    followType(profile.type, subject);
}

void Workspace::applyEdit(Profile edited, Subject subject)
{
    if (edited.isEmulated()) { // the ticks are the GPU's, and changing them does not leave the emulator
        Profile gpu = editableProfile(false);
        if (const QList<CudaLibrary> ticked = std::exchange(edited.libraries, {}); ticked != gpu.libraries) {
            gpu.libraries = ticked;
            m_choices.setProfile(gpu);
            emit choiceChanged();
        }
    }
    const Profile before = editableProfile(edited.isEmulated());
    edited.type = before.type; // the draft showed the subject's own
    if (edited != before)
        setProfile(edited, subject);
}

void Workspace::setBuildType(BuildType type, Subject subject)
{
    Profile profile = editableProfile(isEmulated(type));
    if (!isEmulated(type))
        m_choices.notePickedGpuType();
    if (isEmulated(type) && subject == Subject::OwnCode)
        m_choices.setOwnEmulatedType(type);
    else if (std::exchange(profile.type, type) != type) // or else Built-in stays as it is
        m_choices.setProfile(profile);
    followType(type, subject);
}

void Workspace::setDevice(std::optional<int> device)
{
    m_choices.setDevice(device);
    m_choices.setOwnSide(std::nullopt);
    setSide(Side::Hardware);
}

void Workspace::chooseEmulator()
{
    m_choices.setOwnSide(std::nullopt);
    setSide(Side::Emulator);
}

void Workspace::setCard(const QString& nameOrFile)
{
    try {
        m_choices.setCard(nameOrFile);
    } catch (const InputError& error) {
        emit refused(error.message());
        return;
    }
    // Earlier releases kept the emulator's card as its target, which would overrule this choice.
    if (Profile emulator = editableProfile(true); !std::exchange(emulator.targets, {}).isEmpty())
        m_choices.setProfile(emulator);
    emit choiceChanged();
}

void Workspace::usePair(const QString& nvcc, const QString& hostCompiler)
{
    Profile profile = editableProfile(false);
    profile.nvcc = nvcc;
    profile.hostCompiler = hostCompiler;
    m_choices.setProfile(profile);
    if (machine().findToolkit(nvcc) == nullptr) // it is new, or has gone since it was suggested
        scan();
    setSide(place().hasGpu() ? Side::Hardware : m_choices.side());
}

bool Workspace::refuseIfRemote()
{
    if (remote() && place().takesBuildsFromHere())
        emit refused(tr("Warpdesk adds and removes toolkits on this computer only. %1 needs none: the lessons come "
                        "built, and a project can be built here.")
                         .arg(remote()->host));
    else if (remote())
        emit refused(tr("Warpdesk adds and removes toolkits on this computer only. On %1, the lessons need none.")
                         .arg(remote()->title()));
    return remote().has_value();
}

void Workspace::addToolkit(const QString& folder)
{
    if (refuseIfRemote())
        return;
    m_background.run([system = m_scanner.system(), folder] { return inspectToolkit(*system, folder); },
        [this](const Toolkit& toolkit) {
            QStringList known = settings::toolkits.get().value_or(QStringList()) << toolkit.nvcc;
            known.removeDuplicates();
            settings::toolkits.set(known);
            usePair(toolkit.nvcc, gpuProfile().hostCompiler);
        },
        [this](const QString& reason) { emit refused(reason); });
}

void Workspace::removeToolkit(const Toolkit& installed)
{
    if (refuseIfRemote())
        return;
    m_background.run(
        [folder = installed.installedFolder()] {
            ToolkitStore::remove(folder);
            return folder;
        },
        [this](const QString& folder) {
            m_choices.dropToolsIn(folder);
            scanLocal();
            emit choiceChanged();
        },
        [this](const QString& reason) { emit refused(reason); });
}

void Workspace::learnFrom(const Checkup& checkup)
{
    m_scanner.setFailedPairs(checkup.machine);
    if (checkup[Link::TestRun].health == Health::Good && placement().whyEmulated)
        usePair(checkup.profile.nvcc);
    else
        emit choiceChanged();
}

void Workspace::apply(const Finding& finding)
{
    Profile gpu = editableProfile(false);
    switch (adviceFor(finding).fix) {
    case Fix::UseEmulator:
        if (!profile().isEmulated() || !profile(Subject::OwnCode).isEmulated())
            chooseEmulator();
        break;
    case Fix::UsePair:
        usePair(finding.fact(Fact::Nvcc).value_or(QString()), finding.fact(Fact::CompilerPath).value_or(QString()));
        break;
    case Fix::InstallToolkit:
        if (!refuseIfRemote())
            emit installRequested();
        break;
    case Fix::UseWsl:
        useRemote(defaultWsl());
        break;
    case Fix::LookAgain:
        scan();
        break;
    case Fix::UseDetectedArchitectures:
        gpu.targets.clear();
        setProfile(gpu);
        break;
    case Fix::UseBuiltIn:
        gpu.nvcc.clear();
        setProfile(profile().isEmulated() ? Profile::ofType(profile().type) : gpu);
        break;
    case Fix::None:
    case Fix::ShowRecorded:
        break;
    }
}

} // namespace warpdesk
