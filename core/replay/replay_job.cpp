#include "core/replay/replay_job.h"

#include "core/base/files.h"
#include "core/base/short_hash.h"
#include "core/build/scratch.h"
#include "core/findings/catalogue.h"
#include "core/replay/moment.h"
#include "core/run/bench_program.h"
#include "core/run/step_source.h"
#include "core/work/work_job.h"

namespace warpdesk {
namespace {

constexpr std::chrono::seconds recordingPatience(120);
constexpr std::chrono::seconds listingPatience(10);
constexpr const char* recordingFile = "recording.json";
constexpr const char* launchesFile = "launches.txt";

QList<KernelLaunches> readLaunches(const QString& path)
{
    QList<KernelLaunches> launches;
    QFile file(path);
    for (std::ignore = file.open(QIODevice::ReadOnly); file.isOpen() && !file.atEnd();) {
        const QString kernel = QString::fromUtf8(file.readLine()).trimmed();
        if (const auto known = std::ranges::find(launches, kernel, &KernelLaunches::kernel); known != launches.end())
            ++known->count;
        else
            launches.append({kernel, 1});
    }
    return launches;
}

// The lessons were compiled on another machine, and their sources are inside Warpdesk.
QString sourceTextOf(const QString& path, const WorkRequest& work)
{
    if (work.lesson) {
        const SourceTexts sources = lessonSources(work.lesson->lesson.id);
        if (const QString name = path.section('/', -1); sources.contains(name))
            return sources[name];
    }
    try {
        return QString::fromUtf8(readFile(work.lesson ? path : work.project.locate(path)));
    } catch (const InputError&) {
        return {};
    }
}

QString hashOfSources(const SourceState& sources)
{
    return shortHash((sources.keys() + sources.values()).join('\n').toUtf8(), 32);
}

} // namespace

EarlierBuild EarlierBuild::of(const WorkResult& result)
{
    return {result.program, result.profile, hashOfSources(result.sources)};
}

ReplayChoice choiceToShow(const Finding& problem, const WorkResult& result)
{
    ReplayChoice choice;
    choice.problem = problem;
    if (result.checks)
        choice.sizes = result.checks->sizes;
    else if (result.run)
        choice.sizes = result.run->sweep.sizes;
    return choice;
}

ReplayJob::ReplayJob(Request request)
    : m_request(std::move(request))
    , m_folder(scratchTemplate())
{
}

void ReplayJob::begin()
{
    if (!m_folder.isValid()) {
        finish({makeFinding(FindingId::ProjectUnusable, {m_folder.errorString()})});
        return;
    }
    m_background.run(
        [project = m_request.project, isOwnCode = m_request.isOwnCode()] {
            return isOwnCode ? sourceStateOf(project) : SourceState();
        },
        [this](const SourceState& sources) { attempt([&] { buildUnlessBuiltFrom(sources); }); });
}

void ReplayJob::buildUnlessBuiltFrom(const SourceState& sources)
{
    for (const EarlierBuild& earlier : std::as_const(m_request.builds)) {
        WorkRequest work = m_request;
        if (!sources.isEmpty() && earlier.sources == hashOfSources(sources) && QFileInfo::exists(earlier.program)
            && earlier.profile == prepareProgram(work).profile) {
            useBuild(earlier);
            return;
        }
    }
    auto* build = new WorkJob(m_request);
    if (!m_request.choice.onlyLists) // which the window does unasked
        forwardOutputOf(*build);
    startChild(build, [this](const WorkJob& ended) {
        if (ended.outcome() == Outcome::Completed)
            attempt([&] { useBuild(EarlierBuild::of(ended.result())); });
        else
            finish(ended.outcome(), ended.findings());
    });
}

void ReplayJob::attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const InputError& error) {
        finish({makeFinding(FindingId::ProjectUnusable, {error.message()})});
    }
}

void ReplayJob::useBuild(const EarlierBuild& build)
{
    m_result.build = build;
    if (!m_request.choice.onlyLists)
        emit progressed({Progress::Stage::Running});
    m_program = programRequestFor(m_request, build.profile, build.program);
    m_program.limit
        = m_request.options.timeout.value_or(m_request.choice.onlyLists ? listingPatience : recordingPatience);
    if (const std::optional<BuiltInLesson>& builtIn = m_request.lesson) {
        m_program.command = {build.program};
        useLesson(builtIn->lesson, builtIn->sweep, build.profile);
    } else if (m_request.project.kind() != ProgramKind::Bench) {
        run();
    } else {
        m_background.run(
            [program = Command{build.program, {}, m_request.project.folder()}, sizes = m_request.input.sizes] {
                return describeBenchProgram(program, parseShapes(sizes));
            },
            [this, profile = build.profile](const BenchProgram& bench) {
                const ProgramInput& input = m_request.input;
                if (!bench.findings.isEmpty() || bench.lessons.isEmpty())
                    finish(bench.findings.isEmpty() ? QList{makeFinding(FindingId::BenchHasNoLesson)} : bench.findings);
                else
                    attempt([&] {
                        const Lesson& lesson = bench.lessons.first();
                        useLesson(lesson, makeSweep(lesson, input.sizes, input.blockSizes), profile);
                    });
            },
            [this](const QString& reason) { finish({makeFinding(FindingId::ProjectUnusable, {reason})}); });
    }
}

// A bench program runs its kernels once, at one small size. The very smallest often fills less than a block.
void ReplayJob::useLesson(const Lesson& lesson, Sweep sweep, const Profile& profile)
{
    const ReplayChoice& choice = m_request.choice;
    if (!choice.sizes.isEmpty())
        sweep.sizes = choice.sizes;
    if (!choice.problem)
        sweep = {{sweep.sizes.value(1, sweep.sizes.first())}, sweep.blockSizes.mid(0, 1)};
    RunRequest bench{{}, lesson, sweep, {}, profile, {}};
    bench.options.verifyOnly = bench.options.gpuOnly = true;
    m_program.command.arguments = benchArguments(bench) + m_program.command.arguments;
    run();
}

void ReplayJob::run()
{
    if (m_request.choice.problem && blocksNamedBy(*m_request.choice.problem).isEmpty())
        findProblemOnEmulator();
    else
        runThen(recordingVariables(), [this](const ProgramResult& ran) { collect(ran); });
}

void ReplayJob::runThen(
    const QList<EnvironmentChange>& variables, const std::function<void(const ProgramResult&)>& then)
{
    ProgramRequest request = m_program;
    request.printsOwnFindings = false;
    request.command.environment << variables;
    auto* job = new ProgramJob(request);
    connect(job, &Job::commandStarted, this, &Job::commandStarted);
    startChild(job, [then](const ProgramJob& ended) { then(ended.result()); });
}

// compute-sanitizer does not say which two threads race, so the emulator must find the fault for itself.
void ReplayJob::findProblemOnEmulator()
{
    runThen({}, [this](const ProgramResult& ran) {
        const auto found = std::ranges::find_if(
            ran.findings, [](const Finding& each) { return canBeReplayed(each) && !blocksNamedBy(each).isEmpty(); });
        if (found == ran.findings.end()) {
            finish(whyNoReplay(ran));
            return;
        }
        m_request.choice.problem = *found;
        run();
    });
}

QList<EnvironmentChange> ReplayJob::recordingVariables() const
{
    const ReplayChoice& choice = m_request.choice;
    QList<EnvironmentChange> variables{{"WARPDESK_EMU_LAUNCHES", m_folder.filePath(launchesFile)}};
    if (choice.onlyLists)
        return variables;
    QStringList blocks;
    for (const Triple block : choice.problem ? blocksNamedBy(*choice.problem) : QList{choice.block})
        blocks << QString("%1,%2,%3").arg(block.x).arg(block.y).arg(block.z);
    variables.append({"WARPDESK_EMU_RECORD", m_folder.filePath(recordingFile)});
    variables.append({"WARPDESK_EMU_RECORD_BLOCKS", blocks.join(' ')});
    if (choice.problem)
        variables.append({"WARPDESK_EMU_RECORD_UNTIL", choice.problem->id.toString()});
    else
        variables.append({"WARPDESK_EMU_RECORD_LAUNCH", QString::number(choice.launch)});
    if (!choice.problem && !choice.kernel.isEmpty())
        variables.append({"WARPDESK_EMU_RECORD_KERNEL", choice.kernel});
    return variables;
}

void ReplayJob::collect(const ProgramResult& ran)
{
    m_background.run(
        [work = WorkRequest(m_request), recording = m_folder.filePath(recordingFile),
            launches = m_folder.filePath(launchesFile)] {
            ReplayResult result{{}, readLaunches(launches)};
            if (QFileInfo::exists(recording))
                result.replay
                    = readRecording(readFile(recording), [&](const QString& path) { return sourceTextOf(path, work); });
            if (result.replay && result.replay->steps.isEmpty()) // an earlier block has stopped the program
                result.replay.reset();
            return result;
        },
        [this, ran](const ReplayResult& result) {
            m_result = {result.replay, result.launches, m_result.build};
            if (isCancelled())
                finish({makeFinding(FindingId::Cancelled)});
            else
                finish(result.replay || m_request.choice.onlyLists ? QList<Finding>() : whyNoReplay(ran));
        },
        [this](const QString& reason) { finish({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

QList<Finding> ReplayJob::whyNoReplay(const ProgramResult& ran) const
{
    const ReplayChoice& choice = m_request.choice;
    if (isCancelled())
        return ran.findings;
    if (choice.problem)
        return QList{makeFinding(FindingId::ReplayProblemNotFound)} + ran.findings;
    if (hasBlocker(ran.findings))
        return QList{makeFinding(FindingId::ReplayNotReached)} + ran.findings;
    if (m_result.launches.isEmpty())
        return {makeFinding(FindingId::ReplayNoKernel)};
    QStringList launched;
    for (const KernelLaunches& each : m_result.launches)
        launched << QString("%1 (%2)").arg(each.kernel, QString::number(each.count));
    const QString kernel = choice.kernel.isEmpty() ? m_result.launches.first().kernel : choice.kernel;
    return {makeFinding(FindingId::ReplayNoSuchLaunch, {kernel, QString::number(choice.launch), launched.join(", ")})};
}

} // namespace warpdesk
