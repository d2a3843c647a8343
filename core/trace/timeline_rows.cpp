#include "core/trace/timeline_rows.h"

#include <numeric>

namespace warpdesk {
namespace {

constexpr std::size_t deepestNesting = 16;

} // namespace

std::size_t TimelineRow::firstEndingFrom(const Trace& trace, Nanoseconds time) const
{
    const auto endOf = [&trace](int index) { return trace.activities[index].span.end; };
    return std::ranges::lower_bound(activities, time, {}, endOf) - activities.begin();
}

Nanoseconds TimelineRow::busyUntil(const Trace& trace, Nanoseconds time) const
{
    const std::size_t next = firstEndingFrom(trace, time);
    const Nanoseconds start = next < activities.size() ? trace.activities[activities[next]].span.start : time;
    return busyBefore[next] + std::max(time - start, Nanoseconds());
}

QList<TimelineRow> timelineRowsOf(const Trace& trace)
{
    // A thread's ranges lie above its calls.
    std::vector<std::array<std::vector<TimelineRow>, 2>> lanes(trace.lanes.size());
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& activity = trace.activities[index];
        const bool isRange = trace.operationOf(activity).kind == ActivityKind::Range;
        std::vector<TimelineRow>& rows = lanes[activity.lane][isRange ? 0 : 1];
        auto row = std::ranges::find_if(rows, [&](const TimelineRow& each) {
            return trace.activities[each.activities.back()].span.end <= activity.span.start;
        });
        if (row == rows.end() && rows.size() == deepestNesting)
            continue;
        if (row == rows.end())
            row = rows.insert(row, {activity.lane, isRange});
        row->activities.push_back(index);
        row->busyBefore.push_back(row->busyBefore.back() + activity.span.length());
    }

    std::vector<int> order(lanes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&trace](int index) {
        const Lane& lane = trace.lanes[index];
        return std::tuple(lane.process, lane.kind != LaneKind::Thread, lane.gpu, lane.kind, lane.number);
    });
    QList<TimelineRow> all;
    for (const int lane : order) {
        const qsizetype first = all.size();
        for (std::vector<TimelineRow>& rows : lanes[lane])
            std::ranges::move(rows, std::back_inserter(all));
        if (all.size() > first)
            all[first].isFirstOfLane = true;
    }
    return all;
}

} // namespace warpdesk
