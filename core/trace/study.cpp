#include "core/trace/study.h"

#include "core/trace/kernel_advice.h"

#include <map>

namespace warpdesk {
namespace {

QList<ActivityTotal> totalsOf(const Trace& trace)
{
    std::map<std::tuple<ActivityKind, QString, QString, HostMemory, bool, int>, qsizetype> rows;
    QList<qsizetype> rowOfOperation;
    for (const Operation& each : trace.operations)
        rowOfOperation << rows.try_emplace(
                                  {each.kind, each.name, each.symbol, each.hostMemory, each.isPrefetch, each.error},
                                  std::ssize(rows))
                              .first->second;
    QList<ActivityTotal> totals(std::ssize(rows));
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& activity = trace.activities[index];
        ActivityTotal& total = totals[rowOfOperation.at(activity.operation)];
        const Activity& other = total.count > 0 ? trace.activities[total.longest] : activity;
        total.hasOneShape
            &= other.grid() == activity.grid() && trace.operationOf(other).block == trace.operationOf(activity).block;
        if (total.count++ == 0 || activity.span.length() > trace.activities[total.longest].span.length())
            total.longest = index;
        total.time += activity.span.length();
        total.bytes += static_cast<double>(activity.bytes);
        if (const LaunchEstimate* estimate = trace.estimateOf(activity)) {
            total.low += estimate->low;
            total.high += estimate->high;
            total.untimed += trace.lacksTime(activity) ? 1 : 0;
        }
    }
    totals.removeIf([](const ActivityTotal& total) { return total.count == 0; });
    std::ranges::stable_sort(totals, std::greater(), &ActivityTotal::time);
    return totals;
}

// The span of the GPU's work, without that share of its time at each end.
TimeSpan spanOfGpuWork(const Trace& trace, double trimmed)
{
    Seconds total{};
    for (const Activity& activity : trace.activities)
        total += trace.operationOf(activity).runsOnGpu() ? activity.span.length() : Nanoseconds();
    TimeSpan span{trace.length, {}};
    Seconds passed{};
    for (const Activity& activity : trace.activities) {
        if (!trace.operationOf(activity).runsOnGpu() || passed > (1 - trimmed) * total)
            continue;
        passed += activity.span.length();
        if (passed < trimmed * total)
            continue;
        // The first call may have started CUDA too, which would dwarf the rest.
        const Activity& call = activity.cause != Activity::none ? trace.activities[activity.cause] : activity;
        const Nanoseconds lead = std::max<Nanoseconds>(activity.span.length(), std::chrono::microseconds(50));
        span.start = std::min(span.start, std::max(call.span.start, activity.span.start - lead));
        span.end = std::max(span.end, activity.span.end);
    }
    return span.start < span.end ? span : TimeSpan{{}, trace.length};
}

// One early memset should not squeeze the real work into a corner.
TimeSpan busySpanOf(const Trace& trace)
{
    const TimeSpan all = spanOfGpuWork(trace, 0);
    const TimeSpan most = spanOfGpuWork(trace, 0.02);
    const Nanoseconds slack = most.length() / 10;
    return most.length() > all.length() / 2
        ? all
        : TimeSpan{std::max(most.start - slack, all.start), std::min(most.end + slack, all.end)};
}

} // namespace

TraceStudy studyTrace(const Trace& trace)
{
    const QList<CallRole> roles = callRolesOf(trace);
    TraceStudy study;
    study.trace = trace;
    study.uses = timeUsesOf(trace, roles);
    study.spent = timeSpentIn(trace, study.uses);
    study.bottlenecks = findBottlenecks(trace, roles, study.spent);
    study.totals = totalsOf(trace);
    study.busySpan = busySpanOf(trace);
    if (trace.isEstimated())
        study.bottlenecks = withKernelAdvice(study);
    return study;
}

QList<TraceStudy> studyEachStep(const Trace& trace)
{
    QList<TraceStudy> studies;
    for (const TraceStep& step : trace.steps) {
        studies << studyTrace(excerptOf(trace, {step.span}));
        studies.last().step = step;
        studies.last().busySpan = {{}, step.span.length()};
    }
    if (studies.isEmpty())
        studies << studyTrace(trace);
    return studies;
}

} // namespace warpdesk
