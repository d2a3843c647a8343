#include "core/trace/trace_builder.h"

#include <numeric>

namespace warpdesk {

int TraceBuilder::addOperation(const Operation& operation)
{
    if (m_trace.operations.size() == mostOperations)
        return mostOperations;
    m_trace.operations << operation;
    return static_cast<int>(m_trace.operations.size() - 1);
}

int TraceBuilder::laneFor(const LaneKey& key)
{
    const auto [entry, isNew] = m_laneIndices.try_emplace(key, m_laneKeys.size());
    if (isNew)
        m_laneKeys << key;
    return entry->second;
}

std::optional<int> TraceBuilder::add(const Activity& activity)
{
    if (m_trace.activities.size() == mostActivities || activity.operation >= mostOperations
        || activity.lane >= mostLanes) {
        omit(1, activity.span.start);
        return std::nullopt;
    }
    m_trace.activities << activity;
    m_lastEnd = std::max(m_lastEnd, activity.span.end);
    return static_cast<int>(m_trace.activities.size() - 1);
}

void TraceBuilder::omit(qint64 count, Nanoseconds firstStart)
{
    m_omitted += count;
    m_firstOmitted = std::min(m_firstOmitted, firstStart);
}

Trace TraceBuilder::finish(TimeSpan whole)
{
    whole.end = std::clamp(std::min(whole.end, m_firstOmitted), whole.start, whole.start + longestTrace);
    m_trace.length = whole.length();
    sortAndClip(whole);
    numberLanes();
    return m_trace;
}

void TraceBuilder::sortAndClip(TimeSpan whole)
{
    const Activities unsorted = std::exchange(m_trace.activities, {});
    std::vector<int> order(unsorted.size());
    std::iota(order.begin(), order.end(), 0);
    // What encloses another comes before it.
    std::ranges::sort(order, {}, [&](int index) {
        const TimeSpan& span = unsorted[index].span;
        return std::tuple(span.start, -span.end, index);
    });
    const auto late = std::erase_if(order, [&](int index) { return unsorted[index].span.start > whole.end; });
    if (m_omitted > 0)
        m_omitted += static_cast<qint64>(late);

    std::vector<int> places(unsorted.size(), Activity::none);
    for (int place = 0; const int index : order)
        places[index] = place++;
    const auto clipped = [whole](Nanoseconds time) { return std::clamp(time, whole.start, whole.end) - whole.start; };
    m_trace.activities.reserve(std::ssize(order));
    for (const int index : order) {
        Activity activity = unsorted[index];
        activity.span = {clipped(activity.span.start), clipped(std::max(activity.span.start, activity.span.end))};
        if (activity.cause != Activity::none)
            activity.cause = places[activity.cause];
        m_trace.activities << activity;
    }
}

void TraceBuilder::numberLanes()
{
    std::vector<int> places(m_laneKeys.size(), -1);
    std::map<std::tuple<int, LaneKind, int>, int> counts;
    for (Activity& activity : m_trace.activities) {
        int& place = places[activity.lane];
        if (place < 0) {
            LaneKey key = m_laneKeys[activity.lane];
            if (key.kind == LaneKind::Stream && m_defaultStreams.contains(std::pair(key.process, key.id)))
                key.kind = LaneKind::DefaultStream;
            place = static_cast<int>(m_trace.lanes.size());
            m_trace.lanes.append({key.kind, ++counts[{key.process, key.kind, key.gpu}], key.process, key.gpu});
        }
        activity.lane = place;
    }
}

} // namespace warpdesk
