#include "core/run/run_job.h"

#include "core/doctor/diagnose.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"

#include <QDir>
#include <QElapsedTimer>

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
    if (!request.device || !request.lesson.has(Role::Peer) || qEnvironmentVariableIsSet("WARPDESK_LIBRARY_FOLDER"))
        return std::nullopt;
    for (const Toolkit& toolkit : request.machine.toolkits)
        if (!toolkit.libraryFolder.isEmpty() && toolkit.version.majorVersion() >= 12
            && toolkit.version.majorVersion() <= request.machine.driver.newestCuda.majorVersion()
            && !QDir(toolkit.libraryFolder).entryList({"libcublas.so.*", "libcufft.so.*"}).isEmpty())
            return toolkit.libraryFolder;
    return std::nullopt;
}

Command benchCommand(Command command, const RunRequest& request)
{
    if (const std::optional<QString> folder = folderWithPeers(request))
        command.environment << EnvironmentChange{"WARPDESK_LIBRARY_FOLDER", folder};
    command.arguments = benchArguments(request) + command.arguments;
    if (request.profile.isEmulated())
        command.environment = {{"WARPDESK_EMU_EVENTS", "1"},
            {"WARPDESK_EMU_COUNT", request.countsAccesses ? std::optional<QString>("1") : std::nullopt}};
    if (request.ownProgram && request.profile.type == BuildType::EmuChecked) // its checks follow, at a few sizes
        command.environment << EnvironmentChange{"WARPDESK_EMU_BUDGET", "none"};
    return command;
}

bool lacksEmulator(const Profile& resolved)
{
    return platform::isWindows && resolved.isEmulated() && resolved != Profile::ofType(BuildType::EmuRelease);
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
    // With no GPU in view the program is kept away from the driver, which may be one that hangs.
    if (request.device)
        arguments << "--device" << QString::number(*request.device);
    else if (!request.profile.isEmulated())
        arguments << "--cpu-only";
    if (request.minimumSamples)
        arguments << "--samples" << QString::number(*request.minimumSamples);
    if (request.verifyOnly || request.countsAccesses)
        arguments << "--verify-only";
    if (request.gpuOnly)
        arguments << "--gpu-only";
    if (!request.keepsBudget)
        arguments << "--no-budget";
    return arguments;
}

AnyRunJob::AnyRunJob(RunRequest request, QObject* parent)
    : QObject(parent)
    , m_request(std::move(request))
{
    m_run.lesson = m_request.lesson;
    m_run.sweep = m_request.sweep;
    m_run.machine = m_request.machine;
    m_run.device = m_request.device;
    const bool needsNoBuild = !m_request.device && m_request.profile.isBuiltIn();
    m_run.profile = resolveProfile(m_request.profile, needsNoBuild ? Machine() : m_request.machine);
    if (m_run.profile.isEmulated()) {
        m_run.origin = Origin::Emulated;
        m_run.program.flags = nvccFlags(m_run.profile);
    }
    if (m_request.countsAccesses)
        m_run.accesses.emplace();
    if (m_request.ownProgram)
        m_run.project = m_request.ownProgram->project;
}

RunJob::RunJob(RunRequest request, QObject* parent)
    : AnyRunJob(std::move(request), parent)
{
    connect(&m_bench, &Process::lineRead, this, &RunJob::readLine);
}

void RunJob::start()
{
    m_run.started = QDateTime::currentDateTimeUtc();
    if (m_request.ownProgram) {
        m_run.program.flags = nvccFlags(m_run.profile);
        m_run.commands = m_request.ownProgram->buildCommands;
        measure(m_request.ownProgram->command);
    } else if (lacksEmulator(m_run.profile)) {
        QTimer::singleShot(0, this, [this] { buildEnded({{}, {}, {makeFinding(FindingId::EmulatorNeedsWsl)}}); });
    } else if (m_run.profile.isBuiltIn()) {
        measure({m_request.builtInProgram});
    } else {
        build();
    }
}

void RunJob::cancel()
{
    if (m_buildJob != nullptr)
        m_buildJob->cancel();
    m_bench.cancel();
}

void RunJob::build()
{
    const BuildPlan plan = planLessonBuild(m_run.lesson.id, m_run.profile, m_run.machine);
    m_run.program.flags = nvccFlags(m_run.profile);
    m_run.commands = plan.commandLines();
    m_buildJob = new BuildJob(plan, this);
    connect(m_buildJob, &BuildJob::progressed, this, [this](int done, int total) {
        emit progressed({Progress::Stage::Building, done, total});
    });
    connect(m_buildJob, &BuildJob::finished, this, &RunJob::buildEnded);
    m_buildJob->start();
}

void RunJob::buildEnded(const Build& build)
{
    m_buildOutput = build.output;
    if (!build.program.isEmpty()) {
        measure({build.program});
        return;
    }
    m_run.findings = build.findings;
    m_run.outcome = build.cancelled ? Outcome::Cancelled : Outcome::Failed;
    finish();
}

void RunJob::watchCard()
{
    QElapsedTimer elapsed;
    elapsed.start();
    m_monitor = new GpuMonitor({*m_run.gpu()}, this);
    connect(m_monitor, &GpuMonitor::readingArrived, this, [this, elapsed](const GpuReading& reading) {
        m_run.readings.append({std::chrono::milliseconds(elapsed.elapsed()), reading});
        emit runChanged();
    });
}

void RunJob::finish()
{
    if (m_monitor != nullptr) {
        m_monitor->disconnect(this);
        m_monitor->stop();
    }
    m_run.findings = withRemedies(m_run.findings, circumstancesOf(m_run.machine, m_run.profile));
    emit finished();
}

void RunJob::measure(const Command& program)
{
    m_run.findings = whyNoGpu(m_request) + m_request.ownProgram.value_or(OwnProgram()).notes;
    Command command = benchCommand(program, m_request);
    m_run.commands << command.toShellWithVariables();
    command.environment << runtimeVariables(m_run.profile);
    connect(&m_bench, &Process::finished, this, [this, program](const ProcessResult& result) {
        m_recorder.finish(program.program, result);
        finish();
    });
    if (m_run.lesson.sizeUnit == SizeUnit::ElapsedSeconds && m_run.gpu() != nullptr)
        watchCard();
    m_bench.start(command, m_request.silenceLimit);
}

void RunJob::readLine(const QString& line)
{
    const RunRecorder::Change change = m_recorder.readLine(line);
    if (change != RunRecorder::Change::None)
        m_bench.renewLimit();
    if (const std::optional<QString>& text = m_recorder.lastText())
        emit lineRead(*text);
    if (change == RunRecorder::Change::Progress)
        emit progressed(m_recorder.progress());
    else if (change == RunRecorder::Change::Run)
        emit runChanged();
}

} // namespace warpdesk
