#include "core/project/project_job.h"

#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/project/harness_copy.h"
#include "core/project/project_settings.h"
#include "core/project/project_tools.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

bool mayBeFaultInCode(const Run& run)
{
    const std::array ids{FindingId::WrongResult, FindingId::OutputUnwritten, FindingId::WrongWhenRepeated,
        FindingId::WroteBeforeStart, FindingId::InputChanged, FindingId::KernelFailed, FindingId::ProgramCrashed};
    return std::ranges::any_of(ids, [&](const FindingId& id) { return run.hasFinding(id); });
}

} // namespace

AnyProjectJob::AnyProjectJob(ProjectRequest request, QObject* parent)
    : QObject(parent)
    , m_request(std::move(request))
{
    m_result.task = m_request.task;
}

ProjectJob::ProjectJob(ProjectRequest request, QObject* parent)
    : AnyProjectJob(std::move(request), parent)
{
}

void ProjectJob::start()
{
    emit progressed({Progress::Stage::Building});
    QTimer::singleShot(0, this, [this] { attempt([this] { prepare(); }); });
}

const Run* ProjectJob::run() const
{
    if (m_checkedRun)
        return &*m_checkedRun;
    return m_runJob != nullptr ? &m_runJob->run() : nullptr;
}

void ProjectJob::prepare()
{
    m_request.project = openProject(m_request.project.path); // its manifest may have changed since
    m_result.findings = updateHarness(m_request.project);
    if (m_request.prebuilt) {
        takePrebuilt();
        return;
    }
    chooseProfile();
    readSourcesThen([this] {
        attempt([this] {
            build();
            startAskingNvcc();
        });
    });
}

void ProjectJob::readSourcesThen(const std::function<void()>& step)
{
    m_background.run([project = m_request.project] { return sourceStateOf(project); },
        [this, step](const SourceState& sources) {
            m_sources = sources;
            step();
        });
}

void ProjectJob::takePrebuilt()
{
    m_result.profile = m_request.prebuilt->profile;
    m_result.commands = m_request.prebuilt->commands;
    announce(changeFolderLine(m_request.project.folder()));
    buildEnded({m_request.prebuilt->program, m_request.prebuilt->output, {}});
}

void ProjectJob::cancel()
{
    m_isCancelled = true;
    m_background.interrupt();
    if (m_buildJob != nullptr)
        m_buildJob->cancel();
    if (m_programJob != nullptr)
        m_programJob->cancel();
    if (m_runJob != nullptr)
        m_runJob->cancel();
}

void ProjectJob::attempt(const std::function<void()>& step)
{
    try {
        if (m_isCancelled)
            finish({makeFinding(FindingId::ProjectCancelled)});
        else
            step();
    } catch (const InputError& error) {
        finish({makeFinding(FindingId::ProjectUnusable, {error.message()})});
    }
}

void ProjectJob::chooseProfile()
{
    Project& project = m_request.project;
    if (project.manifest && m_request.profiles)
        m_result.findings << updateSettings(project, *m_request.profiles, m_request.machine);
    m_resolved = project.manifest
        ? project.manifest->resolved
        : chooseTools(m_request.profiles.value_or(Profiles()), project.kind(), m_request.machine).resolved;
    m_result.profile = m_resolved.forType(m_request.type);
    if (m_result.task == Task::Check) {
        chooseChecker();
        m_result.profile
            = m_resolved.forType(m_result.sanitizer.isEmpty() ? BuildType::EmuDebug : typeWithLines(project));
    }
}

void ProjectJob::chooseChecker()
{
    if (m_result.profile.isEmulated() || !m_request.device)
        return;
    m_result.sanitizer = findToolkitProgram(m_result.profile.nvcc, "compute-sanitizer");
    if (m_result.sanitizer.isEmpty())
        m_result.findings << makeFinding(FindingId::SanitizerMissing);
}

void ProjectJob::announce(const QString& shellLine)
{
    if (m_result.commands.isEmpty()) {
        m_result.commands << changeFolderLine(m_request.project.folder());
        emit commandStarted(m_result.commands.last());
    }
    m_result.commands << shellLine;
    emit commandStarted(shellLine);
}

void ProjectJob::build()
{
    m_buildJob = new ProjectBuildJob(m_request.project, m_result.profile, m_request.machine, this);
    connect(m_buildJob, &ProjectBuildJob::commandStarted, this, &ProjectJob::announce);
    connect(m_buildJob, &ProjectBuildJob::lineRead, this, &ProjectJob::lineRead);
    connect(m_buildJob, &ProjectBuildJob::finished, this, [this](const Build& built) {
        if (!m_request.project.system || m_request.project.manifest)
            buildEnded(built);
        else // the user's own build may have generated some of them
            readSourcesThen([this, built] { buildEnded(built); });
    });
    m_buildJob->start();
}

void ProjectJob::startAskingNvcc()
{
    m_awaitsNvcc = m_result.task != Task::Build && m_result.profile.isEmulated()
        && m_result.profile.type != BuildType::EmuRelease && m_request.project.canBeEmulated()
        && !m_request.machine.toolkits.isEmpty();
    if (!m_awaitsNvcc)
        return;
    m_background.run(
        [request = m_request, sources = m_sources] {
            return askNvcc(request.project, sources, request.profiles.value_or(Profiles()).gpu, request.machine);
        },
        [this](const NvccOpinion& opinion) {
            m_awaitsNvcc = false;
            m_opinion = opinion;
            if (m_afterNvcc)
                afterNvcc(std::exchange(m_afterNvcc, {}));
        });
}

void ProjectJob::afterNvcc(const std::function<void()>& step)
{
    if (m_awaitsNvcc) {
        m_afterNvcc = step;
        emit progressed({Progress::Stage::AskingNvcc});
        return;
    }
    attempt([&] {
        const NvccOpinion opinion = std::exchange(m_opinion, {});
        if (!hasBlocker(opinion.findings)) {
            m_result.findings << opinion.findings;
            step();
            return;
        }
        m_result.diagnostics = parseDiagnostics(opinion.output) + m_result.diagnostics;
        finish(opinion.findings);
    });
}

void ProjectJob::buildEnded(const Build& build)
{
    m_result.program = build.program;
    if (!build.program.isEmpty())
        m_result.findings << build.findings;
    m_result.buildOutput = build.output;
    m_result.diagnostics = parseDiagnostics(build.output);
    if (build.program.isEmpty() || m_result.task == Task::Build) {
        m_background.interrupt(); // nvcc's answer no longer matters
        finish(build.program.isEmpty() ? build.findings : QList<Finding>());
        return;
    }
    const auto sayWhatFollows = [this] {
        emit progressed({m_result.task == Task::Check ? Progress::Stage::Checking : Progress::Stage::Running});
    };
    if (m_request.project.kind() != ProgramKind::Bench) {
        sayWhatFollows();
        attempt([this] { runProgram(); });
        return;
    }
    afterNvcc([this, sayWhatFollows] { // which would disturb the CPU's times
        sayWhatFollows();
        m_background.run(
            [program = m_result.program, variables = runtimeVariables(m_result.profile)] {
                return describeBenchProgram(program, variables);
            },
            [this](const BenchProgram& bench) { attempt([&] { useBench(bench); }); });
    });
}

void ProjectJob::useBench(const BenchProgram& bench)
{
    if (!bench.findings.isEmpty() || bench.lessons.isEmpty()) {
        finish(bench.findings.isEmpty() ? QList{makeFinding(FindingId::BenchHasNoLesson)} : bench.findings);
        return;
    }
    const Lesson& lesson = bench.lessons.first();
    if (bench.lessons.size() > 1)
        m_result.findings << makeFinding(FindingId::BenchHasSeveralLessons, {lesson.id});
    Sweep sweep = makeSweep(lesson, m_request.input.sizes, m_request.input.blockSizes);
    if (m_result.task == Task::Run) {
        measure(lesson, sweep);
        return;
    }
    const bool takesFew = m_request.input.sizes.trimmed().isEmpty() && !lesson.isExercise();
    const QList<qint64> sizes = sweep.sizes;
    if (takesFew)
        sweep.sizes = sizesToCheck(sizes);
    checkBenchAt(lesson, sweep, sizes);
}

void ProjectJob::measure(const Lesson& lesson, const Sweep& sweep)
{
    RunRequest request{{}, lesson, sweep, m_request.machine, m_result.profile,
        m_result.profile.isEmulated() ? std::nullopt : m_request.device, m_request.verifyOnly,
        m_request.minimumSamples};
    if (m_request.timeout)
        request.silenceLimit = *m_request.timeout;
    request.whyEmulated = m_request.whyEmulated;
    request.ownProgram = {programCommandFor(m_request, m_result.program), m_result.commands,
        std::exchange(m_result.findings, {}), m_request.project.name()};
    if (m_request.project.manifest && hasEditedSettings(m_request.project))
        request.ownProgram->notes << makeFinding(FindingId::SettingsEdited);
    m_runJob = new RunJob(request, this);
    connect(m_runJob, &RunJob::lineRead, this, &ProjectJob::lineRead);
    connect(m_runJob, &RunJob::runChanged, this, &ProjectJob::runChanged);
    connect(m_runJob, &RunJob::progressed, this, &ProjectJob::progressed);
    connect(m_runJob, &RunJob::finished, this, &ProjectJob::runEnded);
    m_runJob->start();
    announce(m_runJob->run().commands.last());
    emit runChanged();
}

void ProjectJob::runEnded()
{
    const Run& ended = m_runJob->run();
    m_result.output = m_runJob->output();
    if (ended.outcome == Outcome::Failed)
        m_result.diagnostics << parseDiagnostics(m_result.output);
    const bool isUnchecked = ended.profile.type == BuildType::EmuRelease && !ended.lesson.isExercise();
    if (isUnchecked && ended.outcome == Outcome::Completed)
        m_result.findings << makeFinding(FindingId::EmulatorDidNotCheck);
    // The program is built with the checks already, so they may as well look for the line behind a wrong result.
    const auto wrong = std::ranges::find(ended.points, Verdict::Wrong, &Point::verdict);
    const bool seeksCause
        = ended.profile.type == BuildType::EmuChecked && wrong != ended.points.end() && mayBeFaultInCode(ended);
    const bool hasKernels = ended.device || ended.profile.isEmulated();
    if (!seeksCause && (ended.outcome != Outcome::Completed || isUnchecked || !hasKernels)) {
        finish(ended.findings);
        return;
    }
    m_checkedRun = ended;
    m_checkedRun->outcome = Outcome::Running;
    m_result.findings = ended.findings + m_result.findings;
    Sweep sweep = ended.sweep;
    const QList<qint64> sizes = sweep.sizes + ended.lesson.defaultSizes;
    if (seeksCause)
        sweep.sizes = {wrong->size};
    else if (!ended.lesson.isExercise())
        sweep.sizes = sizesToCheck(sizes);
    emit progressed({seeksCause ? Progress::Stage::Checking : Progress::Stage::SeekingRaces});
    attempt([&] { checkBenchAt(ended.lesson, sweep, sizes); });
}

void ProjectJob::checkBenchAt(const Lesson& lesson, const Sweep& sweep, const QList<qint64>& spareSizes)
{
    const BenchCheckRequest request{m_request, m_resolved, m_result.profile, m_result.program, lesson, sweep,
        spareSizes, m_background.relay<QString>([this](const QString& line) { announce(line); }),
        m_background.relay<QString>([this](const QString& line) { emit lineRead(line); })};
    m_background.run([request] { return checkBench(request); },
        [this](const BenchCheckResult& checked) {
            m_result.checks = checked.checks;
            m_result.output += checked.output;
            m_result.diagnostics << checked.diagnostics;
            finish(checked.findings);
        },
        [this](const QString& reason) { finish({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

void ProjectJob::runProgram()
{
    ProgramRequest request = programRequestFor(m_request, m_result.profile, m_result.program);
    request.sanitizer = m_result.sanitizer;
    if (m_request.whyEmulated && request.isEmulated)
        m_result.findings << makeFinding(FindingId::RanOnEmulator);

    m_programJob = new ProgramJob(request, this);
    connect(m_programJob, &ProgramJob::commandStarted, this, &ProjectJob::announce);
    if (request.printsOwnFindings)
        connect(m_programJob, &ProgramJob::bytesRead, this, &ProjectJob::bytesRead);
    else
        connect(m_programJob, &ProgramJob::lineRead, this, &ProjectJob::lineRead);
    connect(m_programJob, &ProgramJob::finished, this, &ProjectJob::programEnded);
    m_programJob->start();
}

void ProjectJob::programEnded(const ProgramResult& ran)
{
    m_result.output = ran.output;
    m_result.diagnostics << ran.diagnostics;
    if (ran.ending.ending == ProcessResult::Ending::Exited)
        m_result.exitCode = ran.ending.exitCode;
    if (hasBlocker(ran.findings)) {
        m_background.interrupt(); // nvcc's answer can wait until this fault is mended
        finish(ran.findings);
        return;
    }
    afterNvcc([this, findings = ran.findings]() mutable {
        if (m_result.task == Task::Run && m_result.profile.isEmulated())
            findings << makeFinding(m_result.profile.type == BuildType::EmuRelease ? FindingId::EmulatorDidNotCheck
                                                                                   : FindingId::EmulatorFoundNoFault);
        finish(findings);
    });
}

void ProjectJob::finish(const QList<Finding>& findings)
{
    if (m_sources.isEmpty() || m_result.task == Task::Build || outcomeOf(findings) != Outcome::Completed) {
        conclude(findings);
        return;
    }
    m_background.run([project = m_request.project] { return sourceStateOf(project); },
        [this, findings](const SourceState& now) {
            conclude(now == m_sources ? findings : QList{makeFinding(FindingId::SourcesChanged)} + findings);
        });
}

void ProjectJob::conclude(const QList<Finding>& findings)
{
    for (const Finding& finding : std::exchange(m_result.findings, findings))
        if (!findings.contains(finding))
            m_result.findings << finding;
    const auto namesLine
        = [](const Finding& finding) { return finding.id.has(FindingTag::Emulator) && isFaultInCode(finding); };
    if (m_runJob != nullptr && mayBeFaultInCode(m_runJob->run()) && std::ranges::none_of(m_result.findings, namesLine))
        m_result.findings << makeFinding(FindingId::TryCheck);
    if (m_request.profiles)
        m_result.findings = withRemedies(m_result.findings, circumstancesOf(m_request.machine, m_result.profile));
    m_result.diagnostics = withFindings(m_result.diagnostics, m_result.findings);
    for (Diagnostic& diagnostic : m_result.diagnostics)
        if (const QString path = diagnostic.file.isEmpty() ? QString() : m_request.project.locate(diagnostic.file);
            !path.isEmpty())
            diagnostic.file = path;

    m_result.outcome = outcomeOf(findings);
    if (m_runJob != nullptr) {
        m_checkedRun = withEndingOf(m_result, m_runJob->run());
        m_checkedRun->commands = m_result.commands;
    }
    emit finished();
}

Outcome ProjectJob::outcomeOf(const QList<Finding>& findings) const
{
    if (hasFinding(findings, FindingTag::Cancelled))
        return Outcome::Cancelled;
    if (m_runJob != nullptr && m_runJob->run().outcome != Outcome::Completed)
        return m_runJob->run().outcome;
    return hasBlocker(findings) || m_result.program.isEmpty() ? Outcome::Failed : Outcome::Completed;
}

} // namespace warpdesk
