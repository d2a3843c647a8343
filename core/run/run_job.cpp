#include "core/run/run_job.h"

#include "core/doctor/diagnose.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"

#include <QDir>

namespace warpdesk {
namespace {

QString commaSeparated(const QList<qint64>& numbers)
{
    QStringList words;
    for (const qint64 number : numbers)
        words << QString::number(number);
    return words.join(',');
}

// The system's loader does not look in a toolkit from conda, or in one that is not set up.
std::optional<QString> folderWithPeers(const RunRequest& request)
{
    if (!request.device || (!request.lesson.has(Role::Peer) && request.project.isEmpty())
        || qEnvironmentVariableIsSet("WARPDESK_LIBRARY_FOLDER"))
        return std::nullopt;
    for (const Toolkit& toolkit : request.machine.toolkits)
        if (!toolkit.libraryFolder.isEmpty() && toolkit.version.majorVersion() >= 12
            && toolkit.version.majorVersion() <= request.machine.driver.newestCuda.majorVersion()
            && !QDir(toolkit.libraryFolder).entryList({"libcublas.so.*", "libcufft.so.*"}).isEmpty())
            return toolkit.libraryFolder;
    return std::nullopt;
}

// What keeps the kernels off a GPU, and what is shown in their place.
QList<Finding> whyNoGpu(const RunRequest& request)
{
    const bool isEmulated = request.profile.isEmulated();
    std::optional<Finding> cause = isEmulated ? request.whyEmulated : diagnoseDriver(request.machine);
    if (!cause || request.device)
        return {};
    cause->severity = Severity::Warning; // the run does not need it
    return isEmulated ? QList{*cause} : QList{*cause, makeFinding(FindingId::GpuSeriesSkipped)};
}

} // namespace

QStringList benchArguments(const RunRequest& request)
{
    QStringList arguments{"--lesson", request.lesson.id, "--sizes", commaSeparated(request.sweep.sizes)};
    if (!request.sweep.blockSizes.isEmpty())
        arguments << "--blocks" << commaSeparated(request.sweep.blockSizes);
    QList<QList<qint64>> shapes;
    for (const Shape& shape : request.lesson.shapes)
        shapes << shape.extents;
    if (!shapes.isEmpty()) // they may be the user's, in place of the program's own
        arguments << "--shapes" << formatShapes(shapes);
    // With no GPU in view the program is kept away from the driver, which may be one that hangs.
    if (request.device)
        arguments << "--device" << QString::number(*request.device);
    else if (!request.profile.isEmulated())
        arguments << "--cpu-only";
    return arguments << request.options.arguments();
}

Command benchCommand(const RunRequest& request)
{
    Command command = request.program;
    if (const std::optional<QString> folder = folderWithPeers(request))
        command.environment << EnvironmentChange{"WARPDESK_LIBRARY_FOLDER", folder};
    command.arguments = benchArguments(request) + command.arguments;
    if (request.profile.isEmulated())
        command.environment = {{"WARPDESK_EMU_EVENTS", "1"},
            {"WARPDESK_EMU_COUNT", request.options.countsAccesses ? std::optional<QString>("1") : std::nullopt}};
    if (!request.project.isEmpty()
        && request.profile.type == BuildType::EmuChecked) // its checks follow, at a few sizes
        command.environment << EnvironmentChange{"WARPDESK_EMU_BUDGET", "none"};
    return command;
}

Run emptyRun(const RunRequest& request)
{
    Run run;
    run.lesson = request.lesson;
    run.sweep = request.sweep;
    run.started = QDateTime::currentDateTimeUtc();
    run.machine = request.machine;
    run.device = request.device;
    run.profile = request.profile;
    run.commands = request.buildCommands;
    run.project = request.project;
    if (run.profile.isEmulated()) {
        run.origin = Origin::Emulated;
        run.estimatedFor = request.card;
    }
    if (run.profile.isEmulated() || !run.profile.isBuiltIn()) // the built-in GPU lessons report their own
        run.program.flags = nvccFlags(run.profile);
    if (request.options.countsAccesses)
        run.accesses.emplace();
    return run;
}

RunJob::RunJob(RunRequest request)
    : m_request(std::move(request))
{
    m_result = emptyRun(m_request);
    connect(&m_bench, &Process::lineRead, this, &RunJob::readLine);
    connect(&m_bench, &Process::finished, this, &RunJob::programEnded);
}

void RunJob::begin()
{
    m_result.findings = whyNoGpu(m_request) + m_request.notes;
    Command command = benchCommand(m_request);
    m_result.commands << command.toShellWithVariables();
    emit commandStarted(m_result.commands.last());
    command.environment << runtimeVariables(m_result.profile) << m_request.unshownVariables;
    if (m_result.profile.isEmulated()) {
        const std::optional<Card>& card = m_request.card;
        command.environment << EnvironmentChange{
            cardVariableName, card ? std::optional(cardVariable(*card)) : std::nullopt};
    }
    if (m_result.lesson.sizeUnit == SizeUnit::ElapsedSeconds && m_result.gpu() != nullptr)
        watchCard();
    m_bench.start(command, m_request.options.timeout.value_or(std::chrono::seconds(60)));
    emit changed();
}

void RunJob::watchCard()
{
    m_monitor = new GpuMonitor({*m_result.gpu()}, this);
    connect(m_monitor, &GpuMonitor::readingArrived, this, [this](const GpuReading& reading) {
        m_result.readings.append({elapsed(), reading});
        emit changed();
    });
}

void RunJob::readLine(const QString& line)
{
    const RunRecorder::Change change = m_recorder.readLine(line);
    if (change != RunRecorder::Change::None)
        m_bench.renewLimit();
    if (const std::optional<QString>& text = m_recorder.lastText())
        emit lineRead(*text);
    if (change == RunRecorder::Change::Run)
        emit changed();
    if (const Run& run = m_result; run.lesson.testsCard() && change == RunRecorder::Change::Run)
        emit progressed({m_monitor != nullptr ? Progress::Stage::LoadingCard : Progress::Stage::TestingCard,
            static_cast<int>(run.points.size()), static_cast<int>(run.sweep.sizes.size() * run.lesson.series.size())});
    else if (!run.lesson.testsCard() && change == RunRecorder::Change::Progress)
        emit progressed(m_recorder.progress());
}

void RunJob::programEnded(const ProcessResult& ending)
{
    if (m_monitor != nullptr) {
        m_monitor->disconnect(this);
        m_monitor->stop();
    }
    m_recorder.finish(m_request.program.program, ending);
    m_result.findings = withRemedies(m_result.findings, circumstancesOf(m_result.machine, m_result.profile));
    finish(m_result.outcome, m_result.findings);
}

} // namespace warpdesk
