#include "core/trace/kernel_advice.h"

#include "core/base/units.h"
#include "core/findings/catalogue.h"
#include "core/trace/evidence.h"
#include "core/trace/kernel_names.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

constexpr qsizetype mostKernelsAdvised = 4;
constexpr qsizetype mostLinesAdvised = 3; // of each
constexpr qint64 manyBlocks = 2048; // which take longer to start than an empty kernel does
constexpr double leastShareOfAdvisedKernel = 0.05; // of all kernels' time
constexpr double leastShareOfAdvisedLine = 0.1; // of its kernel's time
constexpr double leastShareOfLikeLine = 0.25; // for one that would repeat another's advice
constexpr double leastShareExplained = 0.5; // by a kernel's lines, before it is called as fast as it can be
constexpr double tolerableWaste = 0.25; // the share of a kernel's time below which its lines are left in peace
constexpr double tolerableExcess = 1.5; // over a line's ideal

QString roughly(double number)
{
    return argumentOf(roundToDigits(number, 2));
}

// Such an average is small, so its fraction matters.
bool isCountedForEachWarp(CostCause cost)
{
    using enum CostCause;
    return cost == UncoalescedLoad || cost == UncoalescedStore || cost == BankConflicts || cost == SharedAtomics
        || cost == Divergence;
}

// Whether writing the line differently could make the launch faster. Arithmetic and atomics hide behind other limiters.
bool isAvoidable(const CostlyLine& line, Limiter limiter)
{
    switch (line.cost) {
    case CostCause::Traffic:
    case CostCause::RepeatedLoads:
    case CostCause::UncoalescedLoad:
    case CostCause::UncoalescedStore:
    case CostCause::BankConflicts:
    case CostCause::SharedAtomics:
        return line.actual >= tolerableExcess * line.ideal;
    case CostCause::Divergence:
    case CostCause::Waiting:
        return tolerableExcess * line.actual <= line.ideal;
    case CostCause::SharedTraffic:
        return true;
    case CostCause::GlobalAtomics:
        return limiter == Limiter::Atomics;
    case CostCause::Arithmetic:
    case CostCause::SlowFunctions:
    case CostCause::DoublePrecision:
        break;
    }
    return limiter == Limiter::Arithmetic || limiter == Limiter::DoublePrecision || limiter == Limiter::Divergence
        || limiter == Limiter::TooLittleParallelWork;
}

QList<CostlyLine> linesToMend(const LaunchEstimate& estimate)
{
    QList<CostlyLine> lines;
    double waste = 0;
    for (const CostlyLine& line : estimate.lines) {
        if (!isAvoidable(line, estimate.limiter))
            continue;
        waste += line.share;
        const bool repeats = std::ranges::count(lines, line.cost, &CostlyLine::cost) > 0;
        if (line.line > 0
            && (lines.isEmpty() || line.share >= (repeats ? leastShareOfLikeLine : leastShareOfAdvisedLine)))
            lines << line;
    }
    const bool isInherent = estimate.limiter == Limiter::MemoryTraffic || estimate.limiter == Limiter::Launch;
    return waste < (isInherent ? tolerableWaste : leastShareOfAdvisedLine) ? QList<CostlyLine>()
                                                                           : lines.mid(0, mostLinesAdvised);
}

bool runsAtMemoryRate(const LaunchEstimate& estimate)
{
    double explained = 0;
    for (const CostlyLine& line : estimate.lines)
        explained += line.share;
    return estimate.limiter == Limiter::MemoryTraffic && explained >= leastShareExplained
        && linesToMend(estimate).isEmpty();
}

bool waitsForPages(const TraceStudy& study, TimeSpan launch)
{
    for (std::size_t index = 0; const Activity& activity : study.trace.activities)
        if (study.uses[index++] == TimeUse::PageFaults
            && 2 * (std::min(activity.span.end, launch.end) - std::max(activity.span.start, launch.start))
                > launch.length())
            return true;
    return false;
}

FindingId summaryOfLaunch(const TraceStudy& study, const Activity& launch)
{
    const LaunchEstimate& estimate = *study.trace.estimateOf(launch);
    if (waitsForPages(study, launch.span))
        return FindingId::LimitedByPageFaults;
    if (runsAtMemoryRate(estimate))
        return FindingId::RunsAtMemoryRate;
    if (estimate.limiter == Limiter::Launch && launch.grid().count() >= manyBlocks)
        return FindingId::LimitedByBlockStarts;
    return FindingId::parse("limited-by-" + nameOf(estimate.limiter));
}

QList<Bottleneck> adviceOnLaunch(const TraceStudy& study, int index)
{
    const Trace& trace = study.trace;
    const Activity& launch = trace.activities[index];
    const Operation& kernel = trace.operationOf(launch);
    const LaunchEstimate& estimate = *trace.estimateOf(launch);
    const auto time = [](Seconds seconds) { return roughly(seconds.count()); };
    const FindingId id = summaryOfLaunch(study, launch);
    QList<Bottleneck> advice{
        {makeFinding(id, {kernel.name, time(launch.span.length()), time(estimate.low), time(estimate.high)}), {},
            index}};
    if (id == FindingId::LimitedByLaunch) // too little happens in it for any line to matter
        return advice;
    for (const CostlyLine& line : linesToMend(estimate)) {
        const QString place = QFileInfo(line.file).fileName() + ':' + QString::number(line.line);
        const bool isOfWarp = isCountedForEachWarp(line.cost);
        const auto amount = [=](double value) { return isOfWarp ? roughly(value) : argumentOf(std::round(value)); };
        advice.append({makeFinding(FindingId::parse("costly-" + nameOf(line.cost)),
                           {place, kernel.name, roughly(line.share), amount(line.actual), amount(line.ideal)}),
            {}, index, line});
    }
    return advice;
}

// The longest launch of each of the user's kernels that takes a fair share of the time.
QList<int> launchesToAdvise(const TraceStudy& study)
{
    const Trace& trace = study.trace;
    QList<int> launches;
    for (const ActivityTotal& total : study.totals) {
        const Activity& launch = trace.activities[total.longest];
        const LaunchEstimate* estimate = trace.estimateOf(launch);
        if (estimate == nullptr || trace.lacksTime(launch) || isLibraryKernel(trace.operationOf(launch).symbol)
            || total.time < leastShareOfAdvisedKernel * study.spent[TimeUse::Kernels])
            continue;
        if (estimate->limiter != Limiter::Launch || launches.isEmpty()) // a tiny kernel beside a real one is no news
            launches << total.longest;
    }
    return launches.mid(0, mostKernelsAdvised);
}

QList<Bottleneck> notesOnUntimedKernels(const Trace& trace)
{
    QList<Bottleneck> notes;
    QSet<QString> named;
    for (int index = 0; index < trace.activities.size() && notes.size() < mostKernelsAdvised; ++index) {
        const Activity& launch = trace.activities[index];
        const QString& name = trace.operationOf(launch).name;
        if (!trace.lacksTime(launch) || named.contains(name))
            continue;
        named << name;
        notes.append(
            {makeFinding(FindingId::KernelNotEstimated, {name, trace.estimateOf(launch)->unknown}), {}, index});
    }
    return notes;
}

// Those that take a kernel with no estimate for a very short one.
bool restsOnKernelTimes(const FindingId& id)
{
    return id == FindingId::LaunchBound || id == FindingId::NeedlessWaits || id == FindingId::StreamsNeverOverlap
        || id == FindingId::StartUpDominates;
}

bool isUnfounded(const Trace& trace, const Bottleneck& bottleneck)
{
    const FindingId& id = bottleneck.finding.id;
    if (id == FindingId::NeedlessWaits) // the emulator cannot see the host read managed memory
        return std::ranges::count(trace.operations, ActivityKind::Migration, &Operation::kind) > 0;
    const LaunchEstimate* estimate = trace.estimateOf(trace.activities[bottleneck.example]);
    if (estimate == nullptr)
        return false;
    if (id == FindingId::PartialWarps)
        return runsAtMemoryRate(*estimate);
    // Only a kernel that waits would gain from more warps, and the model has said whether this one does.
    const bool asksForWarps = id == FindingId::LowOccupancyBlocks || id == FindingId::LowOccupancySharedMemory;
    return asksForWarps && estimate->limiter != Limiter::TooLittleParallelWork && estimate->limiter != Limiter::Launch;
}

} // namespace

QList<Bottleneck> withKernelAdvice(const TraceStudy& study)
{
    QList<Bottleneck> errors;
    QList<Bottleneck> rest;
    for (const Bottleneck& bottleneck : study.bottlenecks)
        if (!isUnfounded(study.trace, bottleneck)
            && !(study.isIncomplete() && restsOnKernelTimes(bottleneck.finding.id)))
            (bottleneck.saving ? rest : errors) << bottleneck;
    QList<Bottleneck> advice;
    for (const int launch : launchesToAdvise(study))
        advice << adviceOnLaunch(study, launch);
    return errors + advice + notesOnUntimedKernels(study.trace) + rest;
}

QList<Diagnostic> costlyLinesIn(const TraceStudy& study)
{
    QList<Diagnostic> marks;
    for (const Bottleneck& bottleneck : study.bottlenecks) {
        if (bottleneck.line.line > 0) {
            marks << withFindings({}, {bottleneck.finding}).first();
            marks.last().file = bottleneck.line.file;
        }
    }
    return marks;
}

} // namespace warpdesk
