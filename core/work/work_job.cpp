#include "core/work/work_job.h"

#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/job/background_job.h"
#include "core/project/harness_copy.h"
#include "core/project/project_build.h"
#include "core/project/project_settings.h"
#include "core/run/bench_program.h"
#include "core/run/verdict.h"
#include "core/work/bench_check.h"

namespace warpdesk {
namespace {

bool mayBeFaultInCode(const Run& run)
{
    return std::ranges::any_of(
        run.findings, [](const Finding& finding) { return finding.id.has(FindingTag::CheckMayFindLine); });
}

Finding notEstimated(const QList<Finding>& why)
{
    const auto cause = std::ranges::find(why, Severity::Blocker, &Finding::severity);
    return makeFinding(FindingId::BenchNotEstimated, {}, cause != why.end() ? adviceFor(*cause).seen : QString());
}

RunRequest runRequestFor(const WorkRequest& work, const Profile& profile, const Lesson& lesson, const Sweep& sweep)
{
    RunRequest request{{}, lesson, sweep, work.machine, profile, profile.isEmulated() ? std::nullopt : work.device,
        work.options, work.whyEmulated};
    if (work.task == Task::Run && !lesson.isExercise() && (profile.estimates || work.lesson))
        request.card = work.card;
    return request;
}

} // namespace

WorkJob::WorkJob(Request request)
    : m_request(std::move(request))
{
    m_result = initialResult(m_request);
}

WorkResult WorkJob::initialResult(const Request& request)
{
    WorkResult result;
    result.task = request.task;
    result.profile.type = request.type;
    if (const std::optional<BuiltInLesson>& builtIn = request.lesson; builtIn && request.task != Task::Trace)
        result.run = emptyRun(runRequestFor(request, resolveLessonProfile(request), builtIn->lesson, builtIn->sweep));
    return result;
}

void WorkJob::begin()
{
    if (const std::optional<Finding> obstacle
        = m_request.task == Task::Trace ? whyNotTraced(m_request) : std::nullopt) {
        end({*obstacle});
        return;
    }
    if (m_request.isOwnCode())
        emit progressed({Progress::Stage::Building});
    attempt([this] {
        m_source = prepareProgram(m_request);
        m_result.profile = m_source.profile;
        m_result.findings = m_source.findings;
        m_result.commands = m_source.commands;
        m_result.sanitizer = m_source.sanitizer;
        readSourcesThen([this] { attempt([this] { build(); }); });
    });
}

void WorkJob::skip()
{
    attempt({});
}

void WorkJob::attempt(const Step& step)
{
    try {
        if (isCancelled())
            end({makeFinding(m_result.run ? FindingId::Cancelled : FindingId::ProjectCancelled)});
        else
            step();
    } catch (const InputError& error) {
        end({makeFinding(FindingId::ProjectUnusable, {error.message()})});
    }
}

void WorkJob::readSourcesThen(const Step& step)
{
    if (!m_request.isOwnCode() || m_request.prebuilt) {
        step();
        return;
    }
    m_background.run([project = m_request.project] { return sourceStateOf(project); },
        [this, step](const SourceState& sources) {
            m_result.sources = sources;
            step();
        });
}

void WorkJob::announce(const QString& shellLine)
{
    // The commands of the user's code name its files from the project's folder.
    const bool isFirstHere = m_result.commands == m_source.commands;
    QStringList lines{shellLine};
    if (isFirstHere && m_request.isOwnCode())
        lines.prepend(changeFolderLine(m_request.project.folder()));
    m_result.commands << lines;
    for (const QString& line : std::as_const(lines))
        emit commandStarted(line);
}

void WorkJob::build()
{
    BuildJob* job = m_source.job.release();
    connect(job, &Job::progressed, this, &Job::progressed);
    connect(job, &Job::commandStarted, this, &WorkJob::announce);
    connect(job, &Job::lineRead, this, &Job::lineRead);
    startChild(job, [this](const BuildJob& built) {
        if (m_request.project.system && !m_request.project.manifest) // the user's own build may generate sources
            readSourcesThen([this, &built] { buildEnded(built.result()); });
        else
            buildEnded(built.result());
    });
    startAskingNvcc();
}

void WorkJob::startAskingNvcc()
{
    const bool isChecked = m_result.profile.isEmulated() && m_result.profile.type != BuildType::EmuRelease;
    if (!isChecked || m_result.sources.isEmpty() || m_result.task == Task::Build || !m_request.project.canBeEmulated()
        || m_request.machine.toolkits.isEmpty())
        return;
    m_nvcc = new BackgroundJob<NvccOpinion>([request = m_request, sources = m_result.sources] {
        return askNvcc(request.project, sources, request.profiles.value_or(Profiles()).gpu, request.machine);
    });
    startChild(m_nvcc, [](const Job&) {});
}

void WorkJob::afterNvcc(const Step& step)
{
    if (m_nvcc != nullptr && m_nvcc->outcome() == Outcome::Running) {
        connect(m_nvcc, &Job::finished, this, [this, step] { afterNvcc(step); });
        emit progressed({Progress::Stage::AskingNvcc});
        return;
    }
    attempt([&] {
        const NvccOpinion opinion = m_nvcc != nullptr ? m_nvcc->result() : NvccOpinion();
        if (hasBlocker(opinion.findings)) {
            m_result.diagnostics = parseDiagnostics(opinion.output) + m_result.diagnostics;
            end(opinion.findings);
            return;
        }
        m_result.findings << opinion.findings;
        step();
    });
}

void WorkJob::buildEnded(const Build& build)
{
    m_result.program = build.program;
    m_result.buildOutput = build.output;
    m_result.diagnostics = parseDiagnostics(build.output);
    if (build.program.isEmpty()) {
        end(build.findings);
        return;
    }
    m_result.findings << build.findings;
    const Progress next{m_result.task == Task::Check ? Progress::Stage::Checking : Progress::Stage::Running};
    if (m_result.task == Task::Build) {
        end({});
    } else if (const std::optional<BuiltInLesson>& builtIn = m_request.lesson) {
        attempt([&] { measure(builtIn->lesson, builtIn->sweep); });
    } else if (m_request.project.kind() != ProgramKind::Bench) {
        emit progressed(next);
        attempt([this] { runProgram(); });
    } else {
        afterNvcc([this, next] { // which would disturb the CPU's times
            emit progressed(next);
            m_background.run(
                [program
                    = Command{m_result.program, {}, m_request.project.folder(), runtimeVariables(m_result.profile)},
                    sizes = m_request.input.sizes] { return describeBenchProgram(program, parseShapes(sizes)); },
                [this](const BenchProgram& bench) { attempt([&] { useBench(bench); }); },
                [this](const QString& reason) { end({makeFinding(FindingId::ProjectUnusable, {reason})}); });
        });
    }
}

void WorkJob::useBench(const BenchProgram& bench)
{
    if (!bench.findings.isEmpty() || bench.lessons.isEmpty()) {
        end(bench.findings.isEmpty() ? QList{makeFinding(FindingId::BenchHasNoLesson)} : bench.findings);
        return;
    }
    const Lesson& lesson = bench.lessons.first();
    if (bench.lessons.size() > 1)
        m_result.findings << makeFinding(FindingId::BenchHasSeveralLessons, {lesson.id});
    try {
        std::ignore = chartOptionsFor(m_request.shown, lesson);
    } catch (const InputError& error) {
        m_result.refusal = error.message();
        throw;
    }
    const auto sweepOf = m_request.options.countsAccesses ? makeCountingSweep : makeSweep;
    Sweep sweep = sweepOf(lesson, m_request.input.sizes, m_request.input.blockSizes);
    if (m_result.task != Task::Check) {
        buildEstimatorThen(lesson, [this, lesson, sweep] { measure(lesson, sweep); });
        return;
    }
    const QList<qint64> sizes = sweep.sizes;
    if (m_request.input.sizes.trimmed().isEmpty() && !lesson.isExercise())
        sweep.sizes = sizesToCheck(sizes);
    checkBenchAt(lesson, sweep, sizes);
}

void WorkJob::buildEstimatorThen(const Lesson& lesson, const Step& step)
{
    const Project& project = m_request.project;
    const bool isWanted = m_request.card && m_result.task == Task::Run && !lesson.isExercise();
    const bool hasOldHarness = isWanted && (hasOutdatedHarness(project) || keepsEarlierHarness(project));
    if (hasOldHarness)
        m_result.findings << makeFinding(FindingId::HarnessCannotEstimate);
    if (!isWanted || hasOldHarness || m_result.profile.estimates || m_request.prebuilt) {
        step();
        return;
    }
    auto* job = new ProjectBuildJob(project, m_source.resolved.emulator.estimating(), m_request.machine);
    connect(job, &Job::commandStarted, this, &WorkJob::announce);
    emit progressed({Progress::Stage::Building});
    m_afterEstimator = step;
    startChild(job, [this](const ProjectBuildJob& built) {
        m_estimator = built.result().program;
        if (m_estimator.isEmpty() && !isCancelled())
            m_result.findings << notEstimated(built.result().findings);
        attempt(m_afterEstimator);
    });
}

bool WorkJob::measureAgainWithChecks(const Run& run)
{
    const bool hasWrongResult = std::ranges::count(run.points, Verdict::Wrong, &Point::verdict) > 0;
    if (std::exchange(m_estimator, {}).isEmpty() || run.outcome != Outcome::Failed || hasWrongResult
        || run.hasFinding(FindingId::ProgramHung))
        return false;
    m_estimatorFailure = notEstimated(run.findings);
    attempt([&] { measure(run.lesson, run.sweep); });
    return true;
}

void WorkJob::measure(const Lesson& lesson, const Sweep& sweep)
{
    RunRequest request = runRequestFor(m_request, m_result.profile, lesson, sweep);
    request.program = {m_result.program};
    request.buildCommands = m_result.commands;
    if (m_request.isOwnCode()) {
        request.program = programCommandFor(m_request, m_estimator.isEmpty() ? m_result.program : m_estimator);
        request.project = m_request.project.name();
    }
    if (m_result.task == Task::Trace) {
        trace(request);
        return;
    }
    if (!m_estimator.isEmpty())
        request.card = m_request.card;
    request.notes = m_result.findings;
    if (m_request.project.manifest && hasEditedSettings(m_request.project))
        request.notes << makeFinding(FindingId::SettingsEdited);
    auto* job = new RunJob(request);
    connect(job, &Job::progressed, this, &Job::progressed);
    connect(job, &Job::commandStarted, this, &WorkJob::announce);
    connect(job, &Job::lineRead, this, &Job::lineRead);
    connect(job, &Job::changed, this, [this, job] {
        m_result.run = job->result();
        emit changed();
    });
    startChild(job, [this](const RunJob& ended) { measured(ended); });
}

void WorkJob::measured(const RunJob& job)
{
    if (measureAgainWithChecks(job.result()))
        return;
    m_result.findings.clear(); // the Run has them
    if (m_estimatorFailure && job.result().outcome == Outcome::Completed)
        m_result.findings << *m_estimatorFailure;
    const Run& run = m_measured.emplace(job.result());
    m_result.run = run;
    m_result.run->outcome = Outcome::Running;
    m_result.output = job.output();
    if (run.outcome == Outcome::Failed)
        m_result.diagnostics << parseDiagnostics(m_result.output);
    const bool isUnchecked = run.profile.type == BuildType::EmuRelease && !run.lesson.isExercise();
    if (isUnchecked && run.outcome == Outcome::Completed && m_request.isOwnCode())
        m_result.findings << makeFinding(FindingId::EmulatorDidNotCheck);
    // The program is built with the checks already, so they may as well look for the line behind a wrong result.
    const auto wrong = std::ranges::find(run.points, Verdict::Wrong, &Point::verdict);
    const bool seeksCause
        = run.profile.type == BuildType::EmuChecked && wrong != run.points.end() && mayBeFaultInCode(run);
    const bool hasKernels = run.device || run.profile.isEmulated();
    const bool wasCounted = m_request.options.countsAccesses; // by EmuDebug, which checks every access as it goes
    if (wasCounted && run.outcome == Outcome::Completed && m_request.isOwnCode())
        m_result.checks = {run.sweep.sizes, Coverage::None,
            hasFinding(run.findings, FindingTag::PartlyChecked) ? Coverage::Part : Coverage::Whole};
    if (!m_request.isOwnCode() || wasCounted
        || (!seeksCause && (run.outcome != Outcome::Completed || isUnchecked || !hasKernels))) {
        end(run.findings);
        return;
    }
    m_result.findings = run.findings + m_result.findings;
    Sweep sweep = run.sweep;
    const QList<qint64> sizes = sweep.sizes + run.lesson.defaultSizes;
    if (seeksCause)
        sweep.sizes = {wrong->size};
    else if (!run.lesson.isExercise())
        sweep.sizes = sizesToCheck(sizes);
    emit progressed({seeksCause ? Progress::Stage::Checking : Progress::Stage::SeekingRaces});
    attempt([&] { checkBenchAt(run.lesson, sweep, sizes); });
}

void WorkJob::checkBenchAt(const Lesson& lesson, const Sweep& sweep, const QList<qint64>& spareSizes)
{
    const auto onCommand = m_background.relay<QString>([this](const QString& line) { announce(line); });
    const auto buildAs = [work = m_request, onCommand](const Profile& profile) {
        if (work.prebuilt) // this machine has no compiler
            return Build{{}, {}, {makeFinding(FindingId::NvccNotFound)}};
        ProjectBuildJob job(work.project, profile, work.machine);
        connect(&job, &ProjectBuildJob::commandStarted, onCommand);
        job.wait();
        return job.result();
    };
    const BenchCheckRequest request{m_request, m_source.resolved, m_result.profile, m_result.program, lesson, sweep,
        spareSizes, buildAs, onCommand,
        m_background.relay<QString>([this](const QString& line) { emit lineRead(line); }),
        m_measured && m_measured->outcome == Outcome::Completed
            ? std::optional(std::ranges::min(m_measured->sweep.sizes))
            : std::nullopt};
    m_background.run([request] { return checkBench(request); },
        [this](const BenchCheckResult& checked) {
            m_result.checks = checked.checks;
            if (checked.accesses)
                m_result.run->accesses = checked.accesses;
            m_result.output += checked.output;
            m_result.diagnostics << checked.diagnostics;
            end(checked.findings);
        },
        [this](const QString& reason) { end({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

void WorkJob::runProgram()
{
    ProgramRequest request = programRequestFor(m_request, m_result.profile, m_result.program);
    if (m_result.task == Task::Trace) {
        trace(request);
        return;
    }
    request.sanitizer = m_result.sanitizer;
    if (m_request.whyEmulated && request.isEmulated)
        m_result.findings << makeFinding(FindingId::RanOnEmulator);

    auto* job = new ProgramJob(request);
    connect(job, &Job::commandStarted, this, &WorkJob::announce);
    if (request.printsOwnFindings)
        connect(job, &Job::bytesRead, this, &Job::bytesRead);
    else
        connect(job, &Job::lineRead, this, &Job::lineRead);
    startChild(job, [this](const ProgramJob& ended) { programEnded(ended.result()); });
}

void WorkJob::programEnded(const ProgramResult& ran)
{
    if (ran.sanitizerFailure) {
        m_result.findings << *ran.sanitizerFailure;
        attempt([this] { checkOnEmulatorInstead(); });
        return;
    }
    m_result.output = ran.output;
    m_result.diagnostics << ran.diagnostics;
    if (ran.ending.ending == ProcessResult::Ending::Exited)
        m_result.exitCode = ran.ending.exitCode;
    if (hasBlocker(ran.findings)) { // nvcc's answer can wait until this fault is mended
        end(ran.findings);
        return;
    }
    afterNvcc([this, findings = ran.findings]() mutable {
        const bool wasChecked = m_result.profile.type != BuildType::EmuRelease;
        if (m_result.task == Task::Run && m_result.profile.isEmulated())
            findings << makeFinding(wasChecked ? FindingId::EmulatorFoundNoFault : FindingId::EmulatorDidNotCheck);
        else if (!m_result.profile.isEmulated() && m_request.machine.gpus.isEmpty()
            && m_request.project.mainFile().endsWith(".cu", Qt::CaseInsensitive))
            findings << makeFinding(FindingId::RanWithoutGpu);
        end(findings);
    });
}

void WorkJob::checkOnEmulatorInstead()
{
    m_result.sanitizer.clear();
    m_result.profile = m_source.resolved.forType(BuildType::EmuDebug);
    m_source.job = std::make_unique<ProjectBuildJob>(m_request.project, m_result.profile, m_request.machine);
    build();
}

void WorkJob::trace(const TraceJob::Subject& subject)
{
    auto* job = new TraceJob(m_request, m_result.profile, subject);
    connect(job, &Job::progressed, this, &Job::progressed);
    connect(job, &Job::commandStarted, this, &WorkJob::announce);
    connect(job, &Job::lineRead, this, &Job::lineRead);
    connect(job, &Job::bytesRead, this, &Job::bytesRead);
    startChild(job, [this](const TraceJob& ended) {
        const TraceResult& traced = ended.result();
        m_result.trace = traced.trace;
        m_result.output = traced.output;
        m_result.exitCode = traced.exitCode;
        m_result.diagnostics << traced.diagnostics;
        end(ended.findings());
    });
}

void WorkJob::end(const QList<Finding>& findings)
{
    if (m_nvcc != nullptr)
        m_nvcc->cancel();
    if (m_result.sources.isEmpty() || m_result.task == Task::Build || outcomeWith(findings) != Outcome::Completed) {
        conclude(findings);
        return;
    }
    m_background.run([project = m_request.project] { return sourceStateOf(project); },
        [this, findings](const SourceState& now) {
            conclude(now == m_result.sources ? findings : QList{makeFinding(FindingId::SourcesChanged)} + findings);
        });
}

void WorkJob::conclude(const QList<Finding>& findings)
{
    for (const Finding& finding : std::exchange(m_result.findings, findings))
        if (!findings.contains(finding))
            m_result.findings << finding;
    const auto namesLine
        = [](const Finding& finding) { return finding.id.has(FindingTag::Emulator) && isFaultInCode(finding); };
    if (m_request.isOwnCode() && m_measured && mayBeFaultInCode(*m_measured)
        && std::ranges::none_of(m_result.findings, namesLine))
        m_result.findings << makeFinding(FindingId::TryCheck);
    if (m_request.profiles)
        m_result.findings = withRemedies(m_result.findings, circumstancesOf(m_request.machine, m_result.profile));
    m_result.diagnostics = withFindings(m_result.diagnostics, m_result.findings);
    for (Diagnostic& diagnostic : m_result.diagnostics)
        if (m_request.isOwnCode() && !diagnostic.file.isEmpty())
            if (const QString path = m_request.project.locate(diagnostic.file); !path.isEmpty())
                diagnostic.file = path;

    m_result.outcome = outcomeWith(findings);
    m_result.settle();
    if (m_result.run)
        m_result.run->commands = m_result.commands;
    finish(m_result.outcome, m_result.findings);
}

Outcome WorkJob::outcomeWith(const QList<Finding>& findings) const
{
    const bool hasFailed = m_result.program.isEmpty() || (m_measured && m_measured->outcome != Outcome::Completed);
    return hasFailed ? outcomeOfFailure(findings) : outcomeOf(findings);
}

} // namespace warpdesk
