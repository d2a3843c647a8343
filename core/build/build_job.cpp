#include "core/build/build_job.h"

#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"

namespace warpdesk {

using namespace std::chrono_literals;

BuildJob::BuildJob(BuildPlan plan, QObject* parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_folder(std::make_shared<BuildFolder>(m_plan))
{
}

void BuildJob::start()
{
    emit progressed(0, m_plan.commandCount());
    openFolder();
}

void BuildJob::cancel()
{
    if (!isStopping()) {
        m_build.cancelled = true;
        m_build.findings = {makeFinding(FindingId::Cancelled)};
    }
    for (Process* process : findChildren<Process*>())
        process->cancel();
}

void BuildJob::openFolder()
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

void BuildJob::useFolder(const std::function<FolderState(BuildFolder&)>& work)
{
    m_background.run([work, folder = m_folder] { return work(*folder); },
        [this](FolderState state) {
            if (isStopping() || state == FolderState::Complete)
                finish();
            else if (state == FolderState::Busy)
                QTimer::singleShot(200ms, this, &BuildJob::openFolder);
            else
                startCommands();
        },
        [this](const QString& reason) {
            m_build.findings << makeFinding(FindingId::CacheUnwritable, {}, reason);
            finish();
        });
}

void BuildJob::startCommands()
{
    const auto compileCount = static_cast<int>(m_plan.compiles.size());
    if (m_ended == compileCount)
        launch(m_plan.link);
    // One at a time, from the event loop: starting a child takes milliseconds, and there may be many cores.
    else if (m_started < compileCount && m_started - m_ended < QThread::idealThreadCount())
        launch(m_plan.compiles[m_started]);
}

void BuildJob::launch(const Command& command)
{
    ++m_started;
    auto* process = new Process(this);
    const auto output = std::make_shared<OutputLog>();
    connect(process, &Process::lineRead, this, [output](const QString& line) { output->append(line); });
    connect(process, &Process::finished, this, [this, process, command, output](const ProcessResult& result) {
        process->deleteLater();
        commandEnded(command, result, output->text());
    });
    process->start(command, 15min);
    QTimer::singleShot(1ms, this, [this] {
        if (!isStopping() && m_started < m_plan.compiles.size())
            startCommands();
    });
}

void BuildJob::commandEnded(const Command& command, const ProcessResult& result, const QString& output)
{
    ++m_ended;
    if (!output.isEmpty() && !isStopping())
        m_log.append(output.trimmed());
    if (!result.succeeded() && !isStopping()) {
        m_build.findings = diagnoseBuild(command.program, result, output);
        cancel();
    }
    if (isStopping()) {
        if (m_ended == m_started)
            finish();
        return;
    }
    emit progressed(m_ended, m_plan.commandCount());
    if (m_ended < m_plan.commandCount()) {
        startCommands();
        return;
    }
    useFolder([](BuildFolder& folder) {
        folder.markComplete();
        return FolderState::Complete;
    });
}

void BuildJob::finish()
{
    m_folder.reset();
    m_build.output = m_log.text();
    m_build.cached = m_started == 0 && !isStopping();
    if (!isStopping())
        m_build.program = m_plan.program;
    emit finished(m_build);
}

} // namespace warpdesk
