#include "core/build/cached_build.h"

#include "core/doctor/diagnose.h"
#include "core/job/command_job.h"

namespace warpdesk {

using namespace std::chrono_literals;

CachedBuildJob::CachedBuildJob(BuildPlan plan)
    : m_plan(std::move(plan))
    , m_folder(std::make_shared<BuildFolder>(m_plan))
{
}

void CachedBuildJob::begin()
{
    reportProgress();
    openFolder();
}

void CachedBuildJob::reportProgress()
{
    emit progressed({Progress::Stage::Building, m_ended, m_plan.commandCount()});
}

void CachedBuildJob::openFolder()
{
    useFolder([](BuildFolder& folder) {
        if (!folder.tryLock())
            return FolderState::Busy;
        if (folder.isComplete()) {
            folder.markComplete();
            return FolderState::Complete;
        }
        folder.prepare();
        return FolderState::Prepared;
    });
}

void CachedBuildJob::useFolder(const std::function<FolderState(BuildFolder&)>& work)
{
    m_background.run([work, folder = m_folder] { return work(*folder); },
        [this](FolderState state) {
            if (isCancelled() || state == FolderState::Complete)
                conclude();
            else if (state == FolderState::Busy)
                QTimer::singleShot(200ms, this, &CachedBuildJob::openFolder);
            else
                for (const Command& command : m_plan.compiles.isEmpty() ? QList{m_plan.link} : m_plan.compiles)
                    launch(command);
        },
        [this](const QString& reason) {
            m_failure << makeFinding(FindingId::CacheUnwritable, {}, reason);
            conclude();
        });
}

void CachedBuildJob::launch(const Command& command)
{
    auto* job = new CommandJob(command, 15min);
    m_commands.add(job);
    connect(job, &Job::finished, this, [this, job, command] {
        const CommandOutput& output = job->result();
        if (!job->isCancelled() && !output.text.isEmpty())
            m_log.append(output.text.trimmed());
        if (job->outcome() == Outcome::Failed && m_failure.isEmpty()) {
            m_failure = diagnoseBuild(command.program, output.result, output.text);
            m_commands.cancel();
        }
        commandEnded();
    });
}

void CachedBuildJob::commandEnded()
{
    if (isCancelled() || !m_failure.isEmpty()) {
        if (m_commands.unfinished().isEmpty())
            conclude();
        return;
    }
    ++m_ended;
    reportProgress();
    if (m_ended == m_plan.commandCount())
        useFolder([](BuildFolder& folder) {
            folder.markComplete();
            return FolderState::Complete;
        });
    else if (m_ended == m_plan.compiles.size())
        launch(m_plan.link);
}

void CachedBuildJob::conclude()
{
    m_folder.reset();
    if (m_failure.isEmpty() && isCancelled())
        m_failure << makeFinding(FindingId::Cancelled);
    const bool isBuilt = m_failure.isEmpty();
    finishWith({isBuilt ? m_plan.program : QString(), m_log.text(), m_failure, isBuilt && m_ended == 0});
}

} // namespace warpdesk
