#include "core/run/verdict.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

bool hasWrongPoint(const Run& run)
{
    return std::ranges::count(run.points, Verdict::Wrong, &Point::verdict) > 0;
}

bool isKernelPoint(const Point& point, const Run& run)
{
    return std::ranges::none_of(
        run.lesson.series, [&](const Series& series) { return series.id == point.series && isCpu(series.role); });
}

QString describeResults(const Run& run)
{
    if (run.lesson.checkedBy != CheckedBy::Cpu && ranKernel(run)) {
        const QString results = run.lesson.checkedBy == CheckedBy::OwnCheck
            ? Tr::tr("Every result passed the benchmark's own check.")
            : Tr::tr("Every result matches the benchmark's GPU reference.");
        return run.device ? results : Tr::tr("The real kernel sources ran on the CPU emulator.") + ' ' + results;
    }
    const bool hasReference
        = run.lesson.has(Role::CpuOneThread) || run.lesson.has(Role::CpuAllThreads) || !run.project.isEmpty();
    if (std::ranges::any_of(run.points, &Point::emulated))
        return hasReference
            ? Tr::tr("The real kernel sources ran on the CPU emulator, and every result matches the CPU "
                     "reference.")
            : Tr::tr("The real kernel sources ran on the CPU emulator, and passed their checks.");
    if (!run.device)
        return Tr::tr("The CPU's results are right. Nothing ran on a GPU.");
    return hasReference ? Tr::tr("Every result matches the CPU reference.")
                        : Tr::tr("Warpdesk checked that every kernel really ran.");
}

// Those that the emulator left out by itself, and those at which no kernel could run.
QList<qint64> sizesLeftOut(const Run& run)
{
    QList<qint64> sizes = run.sweep.sizes;
    sizes.removeIf([&](qint64 size) {
        return std::ranges::any_of(
            run.points, [&](const Point& point) { return point.size == size && isKernelPoint(point, run); });
    });
    if (run.project.isEmpty() || sizes == run.sweep.sizes) // a lesson's plot says why its series stop
        sizes.clear();
    return run.sweep.sizes == run.lesson.defaultSizes ? sizes + run.lesson.omittedSizes : sizes;
}

} // namespace

bool isFaultInCode(const Finding& finding)
{
    return finding.severity == Severity::Blocker && finding.id.has(FindingTag::FaultInCode);
}

RunVerdict verdictOf(const Run& run)
{
    if (hasWrongPoint(run) || std::ranges::any_of(run.findings, isFaultInCode))
        return RunVerdict::Wrong;
    return run.outcome == Outcome::Completed && !hasBlocker(run.findings) ? RunVerdict::Right : RunVerdict::Unfinished;
}

Run withFaultsMarked(Run run)
{
    if (verdictOf(run) != RunVerdict::Wrong)
        return run;
    const auto wrong = std::ranges::find(run.points, Verdict::Wrong, &Point::verdict);
    const std::optional<Point> shown = wrong != run.points.end() ? std::optional(*wrong) : std::nullopt;
    // A point may be found wrong after it was timed, on other data.
    const auto isAtShown
        = [&](const Point& point) { return point.size == shown->size && point.blockSize == shown->blockSize; };
    const auto isRetracted = [&](const Point& point) {
        return shown && point.verdict == Verdict::Correct && point.series == shown->series && isAtShown(point);
    };
    const bool wasRetracted = run.points.removeIf(isRetracted) > 0;
    for (Point& point : run.points) {
        if (!isKernelPoint(point, run))
            continue;
        const bool isAtFault = !shown || (wasRetracted && isAtShown(point));
        if (isAtFault)
            point.verdict = Verdict::Wrong;
        if (isAtFault || !run.project.isEmpty()) { // a lesson's other steps may be right
            point.timing.reset();
            point.estimated.reset();
        }
    }
    return run;
}

bool ranKernel(const Run& run)
{
    return std::ranges::any_of(run.points, [&](const Point& point) { return isKernelPoint(point, run); });
}

bool isSolved(const Run& run)
{
    return run.lesson.isExercise() && verdictOf(run) == RunVerdict::Right && run.sweep.sizes == run.lesson.defaultSizes;
}

QString describeVerdict(const Run& run)
{
    if (run.points.isEmpty())
        return {};
    if (verdictOf(run) == RunVerdict::Wrong)
        return Tr::tr("The code is wrong, and a wrong result gets no time.");
    if (hasBlocker(run.findings))
        return Tr::tr("A problem was found, so this run does not show that the code is right.");
    if (run.outcome != Outcome::Completed)
        return Tr::tr("The results so far are right.");
    return (describeResults(run) + ' ' + describeChecks(run)).trimmed();
}

QString verdictLabel(const Run& run)
{
    const bool isExercise = run.lesson.isExercise();
    if (verdictOf(run) == RunVerdict::Wrong)
        return isExercise ? Tr::tr("not solved") : Tr::tr("a wrong result");
    if (verdictOf(run) == RunVerdict::Unfinished)
        return run.outcome == Outcome::Cancelled ? Tr::tr("cancelled") : Tr::tr("failed");
    if (!isExercise)
        return {};
    return isSolved(run) ? Tr::tr("solved") : Tr::tr("right at some sizes");
}

QString describeChecks(const Run& run)
{
    QStringList sentences;
    if (!run.project.isEmpty() && ranKernel(run))
        sentences << describeChecks(run.checks.value_or(Checks()), run.lesson, run.device.has_value());
    if (run.hasFinding(FindingId::SourcesChanged))
        sentences << Tr::tr("The code was edited during this run.");
    if (run.hasFinding(FindingId::HarnessOutdated))
        sentences << Tr::tr("This project's old harness leaves some checks out.");
    if (const QList<qint64> sizes = sizesLeftOut(run); !sizes.isEmpty())
        sentences << Tr::tr("These sizes were left out, as too large: %1.").arg(formatSizes(sizes, run.lesson));
    return sentences.join(' ');
}

QString describeChecks(const Checks& checks, const Lesson& lesson, bool usedGpu)
{
    const QString sizes = formatSizes(checks.sizes, lesson);
    const bool bySanitizer = checks.sanitizer != Coverage::None;
    if (checks.emulator == Coverage::None)
        return bySanitizer
            ? Tr::tr("compute-sanitizer found no fault at %1. The CPU emulator did not check this code, so races over "
                     "global memory and other orders of threads were not tried.")
                  .arg(sizes)
            : Tr::tr("Races and memory errors were not looked for.");
    QStringList sentences{
        (bySanitizer ? Tr::tr("compute-sanitizer and the CPU emulator found no race or memory error at %1.")
                     : Tr::tr("The CPU emulator found no race or memory error at %1."))
            .arg(sizes)};
    if (checks.emulator == Coverage::Part)
        sentences << Tr::tr("The emulator checked only a part of that work.");
    if (checks.orders == Coverage::None)
        sentences << Tr::tr("Other orders of threads could not be tried.");
    if (usedGpu && !bySanitizer)
        sentences << Tr::tr("compute-sanitizer could not check it.");
    return sentences.join(' ');
}

} // namespace warpdesk
