#include "core/tune/trial_runner.h"

#include "core/base/locations.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/run/bench_program.h"
#include "core/run/run_job.h"
#include "core/tune/judging.h"
#include "core/work/bench_check.h"
#include "core/work/nvcc_opinion.h"

#include <QScopeGuard>

#include <latch>
#include <mutex>

namespace warpdesk {
namespace {

constexpr std::chrono::seconds kernelPatience{10};
constexpr std::chrono::seconds emulatedPatience{30}; // for all of a setting's sizes, with the checks on
constexpr qsizetype mostContexts = 16;

QString tunedKernel(const Lesson& lesson, const QString& asked)
{
    QStringList kernels;
    for (const Series& series : lesson.series)
        if (series.role == Role::Kernel)
            kernels << series.id;
    if (kernels.isEmpty())
        throw InputError(Tr::tr("The benchmark has no kernel to tune."));
    if (asked.isEmpty())
        return kernels.last();
    return kernels.contains(asked) ? asked : kernels[indexOfChoice(asked, kernels)];
}

Lesson onlyLessonOf(const BenchProgram& bench)
{
    if (!bench.findings.isEmpty() || bench.lessons.isEmpty())
        throw InputError(findingsAsText({bench.findings.value(0, makeFinding(FindingId::BenchHasNoLesson))}).trimmed());
    return bench.lessons.first();
}

void requireUsableGpu(const Run& run)
{
    const auto unusable = std::ranges::find(run.findings, FindingId::GpuUnusable, &Finding::id);
    if (unusable != run.findings.end())
        throw InputError(findingsAsText({*unusable}).trimmed());
}

} // namespace

TrialRunner::TrialRunner(const SearchRequest& request, Tuning& tuning)
    : m_request(request)
    , m_tuning(tuning)
    , m_tuningToFill(tuning)
    , m_profile(tuning.conditions.profile)
    , m_builder(request.asked.project, tuning.sources, tuning.space, request.asked.machine)
{
}

QList<Finding> TrialRunner::prepare(const std::function<QList<qint64>()>& nextBatch)
{
    // The winner is checked on the emulator too. With cores to spare, that harness costs no time now.
    QList<Profile> profiles{m_profile};
    if (!m_profile.isEmulated() && QThread::idealThreadCount() >= 4 && !emulatorCompiler().isEmpty())
        profiles << m_request.resolved.forType(BuildType::EmuChecked);
    QList<Finding> findings;
    std::atomic<bool> hasEnded = false;
    const auto buildHarnesses = [&] {
        const auto build = [this](const Profile& profile) { return m_builder.buildHarness(profile); };
        findings = mapInParallel(profiles, 2, build).front().findings;
        hasEnded = true;
    };
    const auto compileSettings = [&] {
        QMap<qint64, Build> batch;
        do {
            batch = buildInParallel(nextBatch(), Stage::Objects);
            m_compiledEarly.insert(batch);
        } while (!batch.isEmpty() && !hasEnded);
    };
    inParallel({buildHarnesses, compileSettings});
    return findings;
}

// The emulator accepts some code that nvcc does not, such as a tile that is too large for shared memory.
Build TrialRunner::buildOne(qint64 setting, const SettingPlan& plan) const
{
    if (const auto early = m_compiledEarly.find(setting); early != m_compiledEarly.end() && early->program.isEmpty())
        return *early;
    Build build = SettingBuilder::build(plan);
    if (build.program.isEmpty() || !m_profile.isEmulated())
        return build;
    const TuneRequest& asked = m_request.asked;
    const Profile forGpu = m_builder.withFlagsFor(setting, asked.profiles.value_or(Profiles()).gpu);
    const NvccOpinion opinion
        = askNvccOfCopy(plan.objects.folder, asked.project, m_tuning.sources, forGpu, asked.machine);
    return hasBlocker(opinion.findings) ? Build{{}, opinion.output, opinion.findings} : build;
}

// Gives nothing if it is interrupted.
QMap<qint64, Build> TrialRunner::buildInParallel(const QList<qint64>& settings, Stage last) const
{
    QMap<qint64, SettingPlan> plans;
    QMap<QString, qint64> owners; // of each folder, one of the settings that share it
    for (const qint64 setting : settings) {
        plans[setting] = m_builder.plan(setting, m_profile);
        owners[plans[setting].objects.folder] = setting;
    }
    const QStringList folders = owners.keys();
    const std::vector<Build> built = mapInParallel(owners.values(), QThread::idealThreadCount(), [&](qint64 setting) {
        const SettingPlan plan = plans.value(setting);
        if (isInterrupted())
            return Build();
        return last == Stage::Objects ? SettingBuilder::build(plan.objects) : buildOne(setting, plan);
    });
    QMap<qint64, Build> builds;
    for (const qint64 setting : isInterrupted() ? QList<qint64>() : settings)
        builds[setting] = built[folders.indexOf(plans[setting].objects.folder)];
    return builds;
}

QMap<qint64, Build> TrialRunner::buildAll(const QList<qint64>& settings)
{
    QMap<qint64, Build> builds = std::exchange(m_builtAhead, {});
    if (builds.keys() != settings)
        builds = buildInParallel(settings, Stage::Program);
    for (const auto& [setting, build] : builds.asKeyValueRange()) {
        if (hasFinding(build.findings, FindingId::CacheUnwritable)) // which is no fault of the setting's
            throw InputError(findingsAsText(build.findings).trimmed());
        if (build.program.isEmpty() || !m_tuning.series.isEmpty())
            continue;
        describe(build.program);
        m_tuningToFill.commands = m_builder.plan(setting, m_profile).commandLines();
        if (!m_profile.isEmulated())
            m_tuningToFill.commands << contenderFor(setting, build.program).command.toShell();
    }
    return builds;
}

void TrialRunner::describe(const QString& program)
{
    const TuneOptions& options = m_request.asked.tuning;
    const Command command{program, {}, m_request.asked.project.folder(), runtimeVariables(m_profile)};
    Lesson lesson = onlyLessonOf(describeBenchProgram(command));
    QList<qint64> timed = makeSweep(lesson, options.size, {}).sizes;
    m_checkedSizes = sizesToCheck(lesson.defaultSizes);
    if (const QList<QList<qint64>> typed = parseShapes(options.size); !typed.isEmpty()) {
        QList<QList<qint64>> shapes;
        for (const Shape& shape : std::as_const(lesson.shapes))
            if (m_checkedSizes.contains(shape.size) && shape.extents != typed.first())
                shapes << shape.extents;
        lesson = onlyLessonOf(describeBenchProgram(command, shapes + typed));
        m_checkedSizes = lesson.defaultSizes;
        timed = {lesson.shapes.last().size};
        m_checkedSizes.removeAll(timed.first());
    }
    const qint64 size = std::ranges::max(timed);
    // A setting that is right only at the size that is timed must not win.
    m_sizes = lesson.defaultSizes;
    m_sizes.removeIf([&](qint64 other) { return other == size || (other > size && !m_checkedSizes.contains(other)); });
    m_sizes << size;
    if (m_checkedSizes.isEmpty())
        m_checkedSizes << size;
    std::ranges::sort(m_checkedSizes);
    m_tuningToFill.series = tunedKernel(lesson, options.kernel);
    m_tuningToFill.conditions.lesson = lesson;
    m_tuningToFill.conditions.sweep.sizes = {size};
}

QStringList TrialRunner::argumentsOf(qint64 setting) const
{
    QStringList arguments{"--only", m_tuning.series};
    if (m_tuning.space.parameters.last().isBlock())
        arguments << "--block" << m_tuning.space.valuesOf(setting).last();
    return arguments;
}

RunRequest TrialRunner::runRequestFor(qint64 setting, const QString& program) const
{
    const TuneRequest& asked = m_request.asked;
    RunRequest request{{program, argumentsOf(setting), asked.project.folder()}, m_tuning.conditions.lesson,
        {m_sizes, {}}, asked.machine, m_profile, m_tuning.conditions.device};
    request.project = asked.project.name();
    return request;
}

Contender TrialRunner::contenderFor(qint64 setting, const QString& program) const
{
    RunRequest request = runRequestFor(setting, program);
    request.program.arguments << "--take-turns";
    Command command = benchCommand(request);
    // Otherwise the idle threads of one program would spin while the others work.
    command.environment << runtimeVariables(m_profile) << EnvironmentChange{"OMP_WAIT_POLICY", "passive"};
    return {command, emptyRun(request)};
}

QList<Contender> TrialRunner::takeTurns(const QList<Contender>& contenders, int rounds, const QList<qint64>& toBuild)
{
    std::latch built(1);
    const auto buildAhead = [&] {
        const auto release = qScopeGuard([&] { built.count_down(); });
        m_builtAhead.insert(buildInParallel(toBuild, Stage::Program));
    };
    QList<Contender> ended;
    const auto contend = [&] {
        TurnTakingJob job(contenders, rounds, m_tuning.series, m_request.asked.options.timeout.value_or(kernelPatience),
            [&] { built.wait(); });
        job.wait();
        ended = job.result();
    };
    inParallel({contend, buildAhead});
    return ended;
}

void TrialRunner::time(const QList<qint64>& settings, int rounds, const QList<qint64>& upcoming, const Deliver& deliver)
{
    const QMap<qint64, Build> builds = buildAll(settings);
    QList<qint64> waiting;
    for (const auto& [setting, build] : builds.asKeyValueRange()) {
        if (build.program.isEmpty())
            deliver(trialOfFailedBuild(setting, build));
        else
            waiting << setting;
    }
    while (!waiting.isEmpty() && !isInterrupted()) {
        const QList<qint64> group = waiting.mid(0, m_mostTogether);
        waiting = waiting.mid(group.size());
        QList<Contender> fresh;
        for (const qint64 setting : group)
            fresh << contenderFor(setting, builds[setting].program);
        const QList<qint64> toBuild = waiting.isEmpty() ? upcoming : QList<qint64>();
        const bool hasCompany = group.size() > 1 || !toBuild.isEmpty();
        QList<Contender> ended = takeTurns(fresh, rounds, toBuild);
        for (qsizetype i = 0; i < group.size() && !isInterrupted(); ++i) {
            if (hasCompany && mayBeCrowdedOut(ended[i]))
                ended[i] = takeTurns({fresh[i]}, rounds, {}).first();
            if (isInterrupted())
                break;
            requireUsableGpu(ended[i].run);
            if (group.size() == 1)
                m_mostTogether = std::clamp<qsizetype>(
                    1 + static_cast<qsizetype>(ended[i].roomForOthers), m_mostTogether, mostContexts);
            deliver(trialOfContender(group[i], ended[i]));
        }
    }
}

TrialRunner::Checked TrialRunner::checkOne(qint64 setting, const QString& program) const
{
    WorkRequest work = m_request.asked;
    work.channels = {argumentsOf(setting)};
    work.input = {};
    work.options.timeout
        = m_profile.isEmulated() ? std::optional(work.options.timeout.value_or(emulatedPatience)) : std::nullopt;
    const Lesson& lesson = m_tuning.conditions.lesson;
    const auto build = [this, setting](const Profile& profile) {
        const Build harness = m_builder.buildHarness(profile);
        return harness.program.isEmpty() ? harness : SettingBuilder::build(m_builder.plan(setting, profile));
    };
    const auto ignore = [](const QString& /*line*/) {};
    BenchCheckRequest checks{work, m_request.resolved, m_profile, program, lesson, {m_checkedSizes, {}},
        lesson.defaultSizes, build, ignore, ignore};
    checks.mayRunTwiceAtOnce = true;
    const BenchCheckResult result = checkBench(checks);
    QList<Finding> findings = result.findings;
    std::optional<qint64> largestSize;
    if (m_profile.isEmulated() && !hasBlocker(findings)) { // on a GPU, its timing has checked the results at every size
        RunRequest request = runRequestFor(setting, program);
        request.options.timeout = work.options.timeout;
        RunJob job(request);
        job.wait();
        findings << job.findings();
        for (const Point& point : job.result().points)
            largestSize = std::max(largestSize.value_or(0), point.size);
    }
    return {trialOfFindings(setting, findings), result.checks, findings, largestSize};
}

void TrialRunner::check(const QList<qint64>& settings, const std::function<void(const Checked&)>& deliver)
{
    const QMap<qint64, Build> builds = buildAll(settings);
    std::mutex delivering;
    std::ignore = mapInParallel(builds.keys(), QThread::idealThreadCount(), [&](qint64 setting) {
        const Build build = builds[setting];
        const Checked checked = isInterrupted() || build.program.isEmpty()
            ? Checked{trialOfFailedBuild(setting, build), {}, {}}
            : checkOne(setting, build.program);
        if (const std::scoped_lock lock(delivering); !isInterrupted())
            deliver(checked);
        return 0;
    });
}

} // namespace warpdesk
