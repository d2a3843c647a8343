#include "core/workspace/launch.h"

#include "core/machine/discovery.h"
#include "core/remote/parcel.h"
#include "core/work/project_commit.h"

namespace warpdesk {
namespace {

// Builds a project on this computer for the GPUs of another machine, and runs it there.
class CrossBuildJob final : public JobOf<WorkResult> {
public:
    CrossBuildJob(WorkRequest request, std::shared_ptr<Connection> connection)
        : m_request(std::move(request))
        , m_connection(std::move(connection))
    {
        m_result = WorkJob::initialResult(m_request);
    }

private:
    void skip() override { begin(); }

    void begin() override
    {
        // The tools that the request names are the other machine's, and must not end up in the project.
        const Profiles own = m_request.project.manifest ? m_request.project.manifest->asked : Profiles();
        const Profiles profiles = m_request.profiles.value_or(Profiles()).withToolsOf(own);
        m_background.run(
            [own] {
                return discoverTools(LocalSystem(), {{own.gpu.nvcc}, own.gpu.hostCompiler});
            },
            [this, profiles](Machine here) {
                here.gpus = m_request.machine.gpus;
                here.driver = m_request.machine.driver;
                // A Check there cannot count on compute-sanitizer.
                const BuildType type = m_request.task == Task::Check ? BuildType::EmuDebug : m_request.type;
                WorkRequest request{m_request.project, Task::Build, type, profiles, here};
                request.card = m_request.card;
                request.cardTargets = m_request.cardTargets;
                auto* build = new WorkJob(request);
                forwardOutputOf(*build);
                startChild(build, [this](const WorkJob& ended) { built(ended.result()); });
            });
    }

    void built(const WorkResult& build)
    {
        if (build.outcome != Outcome::Completed || m_request.task == Task::Build) {
            conclude(build);
            return;
        }
        m_request.prebuilt = prebuiltFrom(m_request.project, build);
        m_background.run([build, prebuilt = *m_request.prebuilt] { return packProgram(build.program, prebuilt); },
            [this](const QList<FilePart>& program) { runThere(program); },
            [this, build](const QString& reason) {
                WorkResult result = build;
                result.outcome = Outcome::Failed;
                result.findings.prepend(makeFinding(FindingId::ProjectUnusable, {reason}));
                result.diagnostics = withFindings({}, result.findings);
                conclude(result);
            });
    }

    void runThere(const QList<FilePart>& program)
    {
        auto* job = new RemoteJob<WorkJob>(m_request, m_connection, program);
        forwardOutputOf(*job);
        connect(job, &Job::changed, this, [this, job] {
            m_result = job->result();
            emit changed();
        });
        startChild(job, [this](const JobOf<WorkResult>& ended) { conclude(ended.result()); });
    }

    void conclude(const WorkResult& result)
    {
        m_connection->cancel(); // if it is still open, it holds a node
        m_result = result;
        m_result.findings << makeFinding(FindingId::BuiltHere, {m_connection->remote().host});
        m_result.settle();
        finish(m_result.outcome, m_result.findings);
    }

    WorkRequest m_request;
    std::shared_ptr<Connection> m_connection;
    Background m_background{this};
};

// Adds the project's git commit to the Run of another job. Only this computer has the repository.
class CommitNotingJob final : public JobOf<WorkResult> {
public:
    CommitNotingJob(Project project, std::unique_ptr<JobOf<WorkResult>> work)
        : m_project(std::move(project))
        , m_waiting(std::move(work))
    {
        m_result = m_waiting->result();
    }

private:
    void skip() override { startWork(); }

    // Before the build, which rewrites some of the files, and so that git never runs while work is timed.
    void begin() override
    {
        m_background.run([project = m_project] { return commitOf(project); },
            [this](const std::optional<Commit>& commit) {
                m_commit = commit;
                startWork();
            });
    }

    void startWork()
    {
        JobOf<WorkResult>* work = m_waiting.release();
        const auto follow = [this, work] {
            m_result = work->result();
            if (m_result.run)
                m_result.run->commit = m_commit;
        };
        connect(work, &Job::progressed, this, follow);
        connect(work, &Job::changed, this, follow);
        connect(work, &Job::changed, this, &Job::changed);
        forwardOutputOf(*work);
        startChild(work, [this, follow](const Job& ended) {
            follow();
            finish(ended.outcome(), ended.findings());
        });
    }

    Project m_project;
    std::unique_ptr<JobOf<WorkResult>> m_waiting; // not yet a child, which Cancel would end unobserved
    std::optional<Commit> m_commit;
    Background m_background{this};
};

} // namespace

std::shared_ptr<Connection> connectionTo(const Place& place)
{
    if (place.openConnection || !place.remote)
        return place.openConnection;
    return std::make_shared<Connection>(*place.remote);
}

std::unique_ptr<JobOf<WorkResult>> makeWorkJob(const WorkRequest& request, const Place& place)
{
    std::unique_ptr<JobOf<WorkResult>> job = request.buildsHere
        ? std::make_unique<CrossBuildJob>(request, connectionTo(place))
        : makeJob<WorkJob>(request, place);
    if (request.task == Task::Run && request.project.kind() == ProgramKind::Bench)
        return std::make_unique<CommitNotingJob>(request.project, std::move(job));
    return job;
}

} // namespace warpdesk
