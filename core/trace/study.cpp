#include "core/trace/study.h"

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
        if (total.count++ == 0 || activity.span.length() > trace.activities[total.longest].span.length())
            total.longest = index;
        total.time += activity.span.length();
        total.bytes += static_cast<double>(activity.bytes);
    }
    totals.removeIf([](const ActivityTotal& total) { return total.count == 0; });
    std::ranges::stable_sort(totals, std::greater(), &ActivityTotal::time);
    return totals;
}

} // namespace

TimeSpan TraceStudy::busySpan() const
{
    TimeSpan busy{trace.length, {}};
    for (const Activity& activity : trace.activities) {
        if (!trace.operationOf(activity).runsOnGpu())
            continue;
        // The first call may have started CUDA too, which would dwarf the rest.
        const Activity& call = activity.cause != Activity::none ? trace.activities[activity.cause] : activity;
        busy.start
            = std::min(busy.start, std::max(call.span.start, activity.span.start - std::chrono::milliseconds(1)));
        busy.end = std::max(busy.end, activity.span.end);
    }
    return busy.start < busy.end && !step ? busy : TimeSpan{{}, trace.length};
}

TraceStudy studyTrace(const Trace& trace)
{
    const QList<CallRole> roles = callRolesOf(trace);
    TraceStudy study;
    study.trace = trace;
    study.uses = timeUsesOf(trace, roles);
    study.spent = timeSpentIn(trace, study.uses);
    study.bottlenecks = findBottlenecks(trace, roles, study.spent);
    study.totals = totalsOf(trace);
    return study;
}

QList<TraceStudy> studyEachStep(const Trace& trace)
{
    QList<TraceStudy> studies;
    for (const TraceStep& step : trace.steps) {
        studies << studyTrace(excerptOf(trace, {step.span}));
        studies.last().step = step;
    }
    if (studies.isEmpty())
        studies << studyTrace(trace);
    return studies;
}

} // namespace warpdesk
