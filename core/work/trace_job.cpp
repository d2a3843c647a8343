#include "core/work/trace_job.h"

#include "core/base/locations.h"
#include "core/build/scratch.h"
#include "core/findings/catalogue.h"
#include "core/machine/cupti_search.h"
#include "core/trace/kernel_advice.h"
#include "core/trace/log_reader.h"
#include "kernels/tracer/log_format.h"

namespace warpdesk {
namespace {

// The user may name the libraries instead.
QString cuptiLibraries(const Machine& machine, const QString& nvcc)
{
    return qEnvironmentVariable(tracer::librariesVariable, findCupti(LocalSystem(), machine, nvcc).join(':'));
}

struct Reading {
    Trace trace;
    QList<Diagnostic> costlyLines;
};

Reading readTrace(const QString& folder, Nanoseconds start, const std::optional<Card>& card)
{
    Reading reading{readTracerLogs(folder, start), {}};
    if (!card)
        return reading;
    reading.trace.origin = Origin::Estimated;
    reading.trace.card = card;
    for (const TraceStudy& study : studyEachStep(reading.trace))
        reading.costlyLines << costlyLinesIn(study);
    return reading;
}

} // namespace

std::optional<Finding> whyNotTraced(const WorkRequest& work)
{
    if (platform::isWindows)
        return makeFinding(FindingId::TraceNeedsLinux);
    if (work.card)
        return std::nullopt;
    if (work.machine.gpus.isEmpty())
        return work.program
            ? makeFinding(FindingId::TraceCannotEstimate, {work.program->title(work.channels.arguments)})
            : makeFinding(FindingId::TraceNeedsGpu);
    if (!work.program && cuptiLibraries(work.machine, {}).isEmpty()) // any other program may bring its own
        return makeFinding(FindingId::CuptiMissing);
    return std::nullopt;
}

TraceJob::TraceJob(WorkRequest work, Profile profile, Subject subject)
    : m_work(std::move(work))
    , m_profile(std::move(profile))
    , m_subject(std::move(subject))
    , m_logs(scratchTemplate())
{
}

void TraceJob::begin()
{
    if (!m_logs.isValid())
        finish({makeFinding(FindingId::TraceDiskFull, {}, m_logs.errorString())});
    else
        std::visit([this](const auto& request) { run(request); }, m_subject);
}

QList<EnvironmentChange> TraceJob::tracerVariables() const
{
    if (m_work.card)
        return m_work.cardVariables() << EnvironmentChange{tracer::folderVariable, m_logs.path()};
    const QString library = helperProgram("libwarpdesk-tracer.so");
    // A program that was built to estimate must not pass its times off as measured.
    return {{cardVariableName, {}}, {"CUDA_INJECTION64_PATH", library}, {"NVTX_INJECTION64_PATH", library},
        {tracer::folderVariable, m_logs.path()},
        {tracer::librariesVariable, cuptiLibraries(m_work.machine, m_profile.nvcc)}};
}

void TraceJob::run(ProgramRequest request)
{
    request.unshownVariables << tracerVariables();
    request.command.warningFile = m_logs.filePath(tracer::stopFile);
    auto* job = new ProgramJob(request);
    connect(job, &Job::commandStarted, this, &Job::commandStarted);
    if (request.printsOwnFindings)
        connect(job, &Job::bytesRead, this, &Job::bytesRead);
    else
        connect(job, &Job::lineRead, this, &Job::lineRead);
    startClockWith(*job);
    startChild(job, [this](const ProgramJob& ended) {
        const ProgramResult& ran = ended.result();
        m_result = {{}, ran.output, {}, ran.diagnostics};
        if (ran.ending.ending == ProcessResult::Ending::Exited)
            m_result.exitCode = ran.ending.exitCode;
        collect(ended);
    });
}

// Each series runs once more after it has been checked at the largest size, and only that pass is kept.
void TraceJob::run(RunRequest request)
{
    request.unshownVariables << tracerVariables();
    request.card = m_work.card;
    request.program.warningFile = m_logs.filePath(tracer::stopFile);
    request.sweep.sizes = {std::ranges::max(request.sweep.sizes)};
    request.sweep.blockSizes = request.sweep.blockSizes.mid(0, 1);
    request.options.verifyOnly = request.options.gpuOnly = true;
    auto* job = new RunJob(request);
    connect(job, &Job::commandStarted, this, &Job::commandStarted);
    connect(job, &Job::lineRead, this, &Job::lineRead);
    startClockWith(*job);
    startChild(job, [this](const RunJob& ended) {
        m_result.output = ended.output();
        collect(ended);
    });
}

void TraceJob::startClockWith(const Job& program)
{
    connect(&program, &Job::commandStarted, this, [this] {
        m_started = QDateTime::currentDateTimeUtc();
        m_start = std::chrono::steady_clock::now().time_since_epoch();
    });
}

void TraceJob::collect(const Job& ended)
{
    emit progressed({Progress::Stage::ReadingTrace});
    m_background.run(
        [folder = m_logs.path(), start = m_start, card = m_work.card] { return readTrace(folder, start, card); },
        [this, findings = ended.findings()](const Reading& reading) {
            m_result.diagnostics << reading.costlyLines;
            conclude(reading.trace, findings);
        });
}

void TraceJob::conclude(Trace trace, QList<Finding> findings)
{
    const auto* bench = std::get_if<RunRequest>(&m_subject);
    if (m_work.program) {
        trace.program = m_work.program->title(std::get<ProgramRequest>(m_subject).command.arguments);
        trace.folder = m_work.program->folder;
    } else if (m_work.lesson) {
        trace.program = m_work.lesson->lesson.id;
    } else {
        trace.program = m_work.project.name();
        trace.folder = m_work.project.folder();
    }
    if (bench != nullptr) {
        trace.lesson = bench->lesson;
        trace.size = std::ranges::max(bench->sweep.sizes);
    }
    findings << trace.findings;
    // Starting the driver alone, as a program does to count the GPUs, leaves nothing worth showing.
    const bool isEmpty = trace.activities.size() <= 1;
    if (isEmpty && outcomeOf(findings) == Outcome::Completed)
        findings << makeFinding(FindingId::TraceSawNoCuda, {trace.program});
    if (m_work.card && !isEmpty)
        findings << makeFinding(FindingId::TraceEstimated, {m_work.card->name});
    if (m_profile.type == BuildType::Debug)
        findings << makeFinding(FindingId::TracedDebugBuild);
    trace.started = m_started;
    trace.machine = m_work.machine;
    if (!isEmpty)
        m_result.trace = trace;
    finish(findings);
}

} // namespace warpdesk
