#include "core/project/project_job.h"

#include "core/doctor/catalogue.h"
#include "core/doctor/remedy.h"
#include "core/project/project_settings.h"
#include "core/project/project_tools.h"

#include <QDir>

#include <bit>

namespace warpdesk {
namespace {

// The checks are slow, so few: the smallest, and the one that is least likely to fill its last block.
QList<qint64> sizesToCheck(QList<qint64> sizes)
{
    std::ranges::sort(sizes);
    QList<qint64> few = sizes.mid(0, 2);
    const auto oddest
        = std::ranges::min_element(sizes, {}, [](qint64 size) { return std::countr_zero(static_cast<quint64>(size)); });
    if (oddest != sizes.end() && !few.contains(*oddest))
        few << *oddest;
    return few;
}

bool mayBeFaultInCode(const Run& run)
{
    const std::array ids{"wrong-result", "output-unwritten", "kernel-failed", "program-crashed"};
    return std::ranges::any_of(ids, [&](const char* id) { return run.hasFinding(id); });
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
    QTimer::singleShot(0, this, [this] {
        attempt([this] {
            if (m_request.prebuilt) {
                takePrebuilt();
                return;
            }
            chooseProfile();
            build();
        });
    });
}

const Run* ProjectJob::run() const
{
    if (m_finalRun)
        return &*m_finalRun;
    return m_runJob != nullptr ? &m_runJob->run() : nullptr;
}

void ProjectJob::takePrebuilt()
{
    m_request.project = openProject(m_request.project.path);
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
            finish({makeFinding("project-cancelled")});
        else
            step();
    } catch (const InputError& error) {
        finish({makeFinding("project-unusable", {error.message()})});
    }
}

void ProjectJob::chooseProfile()
{
    Project& project = m_request.project;
    project = openProject(project.path); // its manifest may have changed since
    if (project.manifest && m_request.profiles)
        m_result.findings = updateSettings(project, *m_request.profiles, m_request.machine);
    const Profiles resolved = project.manifest
        ? project.manifest->resolved
        : chooseTools(m_request.profiles.value_or(Profiles()), project.kind(), m_request.machine).resolved;
    m_result.profile = resolved.forType(m_request.type);
    if (m_result.task == Task::Check) {
        chooseChecker();
        // A solution has two configurations, and only Debug has line numbers.
        const BuildType withLines = project.system == BuildSystem::VisualStudio ? BuildType::Debug : BuildType::Profile;
        m_result.profile = resolved.forType(m_result.sanitizer.isEmpty() ? BuildType::EmuDebug : withLines);
    }
}

void ProjectJob::chooseChecker()
{
    if (m_result.profile.isEmulated() || !m_request.device)
        return;
    m_result.sanitizer = findToolkitProgram(m_result.profile.nvcc, "compute-sanitizer");
    if (m_result.sanitizer.isEmpty())
        m_result.findings << makeFinding("sanitizer-missing");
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
    connect(m_buildJob, &ProjectBuildJob::finished, this, &ProjectJob::buildEnded);
    m_buildJob->start();
}

void ProjectJob::buildEnded(const Build& build)
{
    m_result.program = build.program;
    if (!build.program.isEmpty() && run() == nullptr)
        m_result.findings << build.findings;
    m_result.buildOutput = build.output;
    m_result.diagnostics = parseDiagnostics(build.output);
    if (build.program.isEmpty() || m_result.task == Task::Build) {
        finish(build.program.isEmpty() ? build.findings : QList<Finding>());
        return;
    }
    emit progressed({m_result.task == Task::Check ? Progress::Stage::Checking : Progress::Stage::Running});
    if (m_request.project.kind() != ProgramKind::Bench)
        attempt([this] { runProgram({}); });
    else
        m_background.run(
            [program = build.program, variables = runtimeVariables(m_result.profile)] {
                return describeBenchProgram(program, variables);
            },
            [this](const BenchProgram& bench) { attempt([&] { useBench(bench); }); });
}

void ProjectJob::useBench(const BenchProgram& bench)
{
    if (!bench.findings.isEmpty() || bench.lessons.isEmpty()) {
        finish(bench.findings.isEmpty() ? QList{makeFinding("bench-has-no-lesson")} : bench.findings);
        return;
    }
    const Lesson& lesson = bench.lessons.first();
    if (bench.lessons.size() > 1)
        m_result.findings << makeFinding("bench-has-several-lessons", {lesson.id});
    Sweep sweep = makeSweep(lesson, m_request.input.sizes, m_request.input.blockSizes);
    if (m_result.task == Task::Run) {
        measure(lesson, sweep);
        return;
    }
    if (m_request.input.sizes.trimmed().isEmpty() && !lesson.isExercise())
        sweep.sizes = sizesToCheck(lesson.defaultSizes);
    m_result.checkedSizes = sweep.sizes;
    RunRequest small{{}, lesson, sweep, {}, m_result.profile, 0}; // the chosen GPU is the only one that it sees
    small.verifyOnly = true;
    runProgram(benchArguments(small));
}

Command ProjectJob::programCommand() const
{
    const QDir folder(m_request.project.folder());
    const QString relative = folder.relativeFilePath(m_result.program);
    Command command{relative.startsWith("build/") ? relative : m_result.program,
        splitWords(m_request.input.arguments) + m_request.arguments, folder.path()};
    command.input = m_request.input.text.toUtf8() + m_request.inputBytes.value_or(QByteArray());
    command.readsOurInput = m_request.sharesTerminal && !m_request.inputBytes && m_result.task == Task::Run;
    return command;
}

void ProjectJob::measure(const Lesson& lesson, const Sweep& sweep)
{
    RunRequest request{{}, lesson, sweep, m_request.machine, m_result.profile,
        m_result.profile.isEmulated() ? std::nullopt : m_request.device, m_request.verifyOnly,
        m_request.minimumSamples};
    if (m_request.timeout)
        request.silenceLimit = *m_request.timeout;
    request.whyEmulated = m_request.whyEmulated;
    request.ownProgram = {programCommand(), m_result.commands, {}, m_request.project.name()};
    if (m_request.project.manifest && hasEditedSettings(m_request.project))
        request.ownProgram->notes << makeFinding("settings-edited");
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
    if (mayBeFaultInCode(ended))
        m_result.findings << makeFinding("try-check");
    if (ended.outcome == Outcome::Completed && ended.lesson.isExercise() && ended.profile.type == BuildType::EmuRelease)
        attempt([this] { checkSolution(); });
    else
        finish(ended.findings);
}

// The emulator runs threads in turn, so a race can give right answers there that it would not give on a GPU.
void ProjectJob::checkSolution()
{
    const QList<Finding> earlier = run()->findings + m_result.findings;
    m_result.task = Task::Check;
    m_request.prebuilt.reset();
    m_request.whyEmulated.reset(); // the Run has said why
    chooseProfile();
    m_result.findings = earlier;
    emit progressed({Progress::Stage::SeekingRaces});
    build();
}

void ProjectJob::runProgram(const QStringList& firstArguments)
{
    ProgramRequest request{programCommand()};
    request.command.arguments = firstArguments + request.command.arguments;
    request.limit = m_request.timeout.value_or(std::chrono::duration_cast<std::chrono::seconds>(request.limit));
    request.sanitizer = m_result.sanitizer;
    request.isOwnFile = [project = m_request.project](const QString& file) { return !project.locate(file).isEmpty(); };
    request.unshownVariables = runtimeVariables(m_result.profile);
    request.isEmulated = m_result.profile.isEmulated();
    request.printsOwnFindings = m_request.sharesTerminal && m_result.task == Task::Run;
    if (m_request.device && m_request.machine.gpus.size() > 1 && !request.isEmulated) {
        const QStringList visible = qEnvironmentVariable("CUDA_VISIBLE_DEVICES").split(',', Qt::SkipEmptyParts);
        request.command.environment << EnvironmentChange{
            "CUDA_VISIBLE_DEVICES", visible.value(*m_request.device, QString::number(*m_request.device))};
    }
    if (m_request.whyEmulated && request.isEmulated)
        m_result.findings << makeFinding("ran-on-emulator");

    m_programJob = new ProgramJob(request, this);
    connect(m_programJob, &ProgramJob::commandStarted, this, &ProjectJob::announce);
    if (request.printsOwnFindings)
        connect(m_programJob, &ProgramJob::bytesRead, this, &ProjectJob::bytesRead);
    else
        connect(m_programJob, &ProgramJob::lineRead, this, &ProjectJob::lineRead);
    connect(m_programJob, &ProgramJob::finished, this, [this](const ProgramResult& ran) {
        m_result.output = ran.output;
        m_result.diagnostics << ran.diagnostics;
        if (ran.ending.ending == ProcessResult::Ending::Exited)
            m_result.exitCode = ran.ending.exitCode;
        finish(ran.findings);
    });
    m_programJob->start();
}

void ProjectJob::finish(const QList<Finding>& findings)
{
    m_result.findings = findings + m_result.findings;
    if (m_request.profiles)
        m_result.findings = withRemedies(m_result.findings, circumstancesOf(m_request.machine, m_result.profile));
    m_result.diagnostics = withFindings(m_result.diagnostics, m_result.findings);
    for (Diagnostic& diagnostic : m_result.diagnostics)
        if (const QString path = diagnostic.file.isEmpty() ? QString() : m_request.project.locate(diagnostic.file);
            !path.isEmpty())
            diagnostic.file = path;

    m_result.outcome = outcomeOf(findings);
    if (m_runJob != nullptr)
        m_finalRun = withEndingOf(m_result, m_runJob->run());
    emit finished();
}

Outcome ProjectJob::outcomeOf(const QList<Finding>& findings) const
{
    if (std::ranges::any_of(findings, [](const Finding& finding) { return finding.id.endsWith("cancelled"); }))
        return Outcome::Cancelled;
    if (run() != nullptr && m_result.task == Task::Run)
        return run()->outcome;
    return hasBlocker(findings) || m_result.program.isEmpty() ? Outcome::Failed : Outcome::Completed;
}

} // namespace warpdesk
