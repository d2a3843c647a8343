#pragma once

#include "core/trace/trace.h"

#include <map>

namespace warpdesk {

// Puts a Trace together from activities that come in any order, within a Trace's limits.
class TraceBuilder {
public:
    // What tells one lane from another while the Trace is being built.
    struct LaneKey {
        int process = 0;
        LaneKind kind = LaneKind::Thread;
        int gpu = 0;
        quint32 id = 0;

        auto operator<=>(const LaneKey&) const = default;
    };

    [[nodiscard]] int addOperation(const Operation& operation);
    [[nodiscard]] int laneFor(const LaneKey& key);
    // Returns the activity's index, or nothing if the Trace is full. Its `cause` may be any index that this returns.
    std::optional<int> add(const Activity& activity);
    [[nodiscard]] Activity& at(int index) { return m_trace.activities[index]; }
    [[nodiscard]] const Operation& operation(int index) const { return m_trace.operations[index]; }
    [[nodiscard]] const Operation& operationOf(int activity) const
    {
        return operation(m_trace.activities[activity].operation);
    }
    // Notes activities that were left out, the first of which began then.
    void omit(qint64 count, Nanoseconds firstStart);
    void markDefaultStream(int process, quint32 id) { m_defaultStreams.append({process, id}); }

    [[nodiscard]] qint64 omitted() const { return m_omitted; }
    [[nodiscard]] Nanoseconds lastEnd() const { return m_lastEnd; }
    // Sorts the activities, and keeps those within `whole`, which becomes the Trace's time. If any were left out, the
    // Trace ends where they begin, so that it has no false gaps.
    [[nodiscard]] Trace finish(TimeSpan whole);

private:
    void sortAndClip(TimeSpan whole);
    void numberLanes();

    Trace m_trace;
    std::map<LaneKey, int> m_laneIndices;
    QList<LaneKey> m_laneKeys;
    QList<std::pair<int, quint32>> m_defaultStreams;
    qint64 m_omitted = 0;
    Nanoseconds m_firstOmitted = Nanoseconds::max();
    Nanoseconds m_lastEnd{};
};

} // namespace warpdesk
