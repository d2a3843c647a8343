#pragma once

#include "core/findings/catalogue.h"
#include "core/work/work_result.h"
#include "core/workspace/choices.h"
#include "core/workspace/job_runner.h"
#include "core/workspace/place_scanner.h"
#include "core/workspace/policy.h"

namespace warpdesk {

struct ReplayChoice;
struct ReplayRequest;
struct ReplayResult;

// The state that every page of the window shares: the Place that was found, the user's choices, and the running job.
// Pages show it and ask it to change.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(
        const QString& builtInProgram, std::shared_ptr<const System> system = std::make_shared<LocalSystem>());
    // Keeps a Run that is under way, as cancelled.
    ~Workspace() override;

    [[nodiscard]] const PlaceScanner& scanner() const { return m_scanner; }
    [[nodiscard]] const Choices& choices() const { return m_choices; }
    [[nodiscard]] JobRunner& jobs() { return m_jobs; }
    [[nodiscard]] const JobRunner& jobs() const { return m_jobs; }

    // What was found
    [[nodiscard]] const Place& place() const { return m_scanner.current(); }
    [[nodiscard]] const Machine& machine() const { return place().machine; }
    [[nodiscard]] const std::optional<Remote>& remote() const { return place().remote; }
    [[nodiscard]] const Machine& localMachine() const { return m_scanner.local().machine; }
    [[nodiscard]] const BenchProgram& builtIn() const { return m_scanner.local().builtIn.gpu; }
    [[nodiscard]] bool isScanning() const { return m_scanner.isScanning(); }
    [[nodiscard]] bool isUnreached() const { return !m_scanner.whyUnreached().isEmpty(); }
    // Whether the Place is known and no job is running.
    [[nodiscard]] bool canStartWork() const { return !m_jobs.isBusy() && !isScanning() && !isUnreached(); }
    // Findings about the machine, the installation and the remembered choices.
    [[nodiscard]] QList<Finding> findings() const;

    // What the choices come to there
    [[nodiscard]] Placement placement(Subject subject = Subject::Lessons) const;
    [[nodiscard]] Profile profile(Subject subject = Subject::Lessons) const;
    [[nodiscard]] const Profile& gpuProfile() const { return m_choices.profiles().gpu; }
    // The card that the emulator stands for.
    [[nodiscard]] Card card(Subject subject) const;
    // Whether a Trace would be estimated, and not measured on a GPU.
    [[nodiscard]] bool estimatesTrace(Subject subject) const;
    // What the Doctor judges the machine by.
    [[nodiscard]] Profile profileToCheck() const { return gpuProfile().isBuiltIn() ? Profile() : gpuProfile(); }
    // The Profile in effect, as a start for an edit. Built-in has no options, so it gives way to the best toolkit.
    [[nodiscard]] Profile draftProfile(Subject subject) const;

    // Work. The requests throw InputError.
    [[nodiscard]] WorkRequest requestForLesson(const Lesson& lesson, const ProgramInput& input) const;
    [[nodiscard]] WorkRequest requestForProject(
        const Project& project, Task task, const ProgramInput& input, std::optional<BuildType> type = {}) const;
    template <typename LessonOrProgram>
    [[nodiscard]] WorkRequest requestForTrace(const LessonOrProgram& work, const ProgramInput& input) const
    {
        Wishes wished = wishes(Subject::Lessons);
        if (std::is_same_v<LessonOrProgram, ExistingProgram>) // which chooses among the GPUs itself
            wished.device.reset();
        wished.cpuOnly = false;
        wished.input = input;
        return traceRequest(place(), wished, work);
    }
    template <typename LessonOrProject>
    [[nodiscard]] WorkRequest requestForNotebook(const LessonOrProject& work, const ProgramInput& input) const
    {
        Wishes wished = wishesFor(work);
        wished.device.reset(); // which is one of this machine's
        wished.input = input;
        return notebookRequest(wished, work);
    }
    // Queues the request's job, and keeps its Run or its Trace among the Results. See JobRunner::start().
    JobOf<WorkResult>* start(const WorkRequest& request, const QObject& observer);
    // These count memory accesses: on this computer if it can, since that needs no GPU.
    JobOf<WorkResult>* startCount(const Lesson& lesson, const QString& blockSizes, const QObject& observer);
    JobOf<WorkResult>* startCount(const Project& project, const ProgramInput& input, const QObject& observer);
    // A Replay runs where counts do. `type` is that of the project's latest build, which then serves again.
    [[nodiscard]] ReplayRequest requestForReplay(
        const Lesson& lesson, const ProgramInput& input, const ReplayChoice& choice) const;
    [[nodiscard]] ReplayRequest requestForReplay(const Project& project, const ProgramInput& input,
        const ReplayChoice& choice, std::optional<BuildType> type) const;
    JobOf<ReplayResult>* start(const ReplayRequest& request, const QObject& observer);
    [[nodiscard]] bool canReplay() const { return countingPlace().hasEmulatorCompiler(); }
    void keep(const Run& run);

    // Changes of place
    void scan();
    void cancelAll();
    // Also remembers the machine, and scans it. None means this computer.
    void useRemote(const std::optional<Remote>& remote);
    // Works on another machine that has been scanned already.
    void usePlace(const Place& place);
    // Until it is closed, the project's Profiles take the place of the user's own, and are not remembered.
    void setOpenProject(const std::optional<Project>& project);

    // Changes of choice
    // The Profile's type decides between the emulator and the hardware.
    void setProfile(const Profile& profile, Subject subject = Subject::Lessons);
    // Takes a changed draftProfile(). An unchanged one leaves Built-in as it is.
    void applyEdit(Profile edited, Subject subject);
    void setBuildType(BuildType type, Subject subject = Subject::Lessons);
    // None means the CPU series alone.
    void setDevice(std::optional<int> device);
    void chooseEmulator();
    // Takes a shipped card's id, a card's file, or nothing for the automatic choice. Emits refused() if it cannot.
    void setCard(const QString& nameOrFile);
    // Builds for a GPU with these from now on. An empty compiler leaves that choice open.
    void usePair(const QString& nvcc, const QString& hostCompiler = {});
    // These two emit refused() if they cannot.
    void addToolkit(const QString& folder);
    void removeToolkit(const Toolkit& installed);
    // Leaves Built-in for a pair whose test kernel ran on a GPU that Built-in cannot use.
    void learnFrom(const Checkup& checkup);
    // Applies the Finding's one-click fix.
    void apply(const Finding& finding);

signals:
    void machineChanged();
    void lessonsFound();
    void choiceChanged();
    void refused(const QString& reason);
    void installRequested();
    void traceKept(const QString& path);

private:
    [[nodiscard]] Wishes wishes(Subject subject) const;
    [[nodiscard]] Wishes wishesFor(const Lesson& /*lesson*/) const { return wishes(Subject::Lessons); }
    [[nodiscard]] Wishes wishesFor(const Project& project) const;
    [[nodiscard]] const Place& countingPlace() const;
    void scanLocal();
    [[nodiscard]] Profile editableProfile(bool forEmulator) const;
    void setSide(std::optional<Side> side);
    // Moves the subject to the side that this build type is for.
    void followType(BuildType type, Subject subject);
    [[nodiscard]] bool refuseIfRemote();
    void keepResultOf(const JobOf<WorkResult>& job);

    PlaceScanner m_scanner;
    Choices m_choices;
    Project m_openProject;
    QList<JobOf<WorkResult>*> m_unrecorded;
    JobRunner m_jobs;
    Background m_background;
};

} // namespace warpdesk
