#pragma once

#include "core/trace/bottlenecks.h"

namespace warpdesk {

// The sum of all the activities of one kernel, one kind of copy, one call or one range.
struct ActivityTotal {
    int longest = 0; // the index of the longest of them
    qint64 count = 0;
    Seconds time{};
    double bytes = 0;
    bool hasOneShape = true; // every launch had the same grid and block
    // Of an estimated kernel
    Seconds low{};
    Seconds high{};
    qint64 untimed = 0; // launches with no estimate, which the times leave out
};

// A Trace, or one step of it, with all that is worked out from it. Every view and export reads this.
struct TraceStudy {
    Trace trace;
    std::optional<TraceStep> step;
    std::vector<TimeUse> uses; // of each activity
    TimeSpent spent;
    QList<Bottleneck> bottlenecks;
    QList<ActivityTotal> totals; // the largest time first
    TimeSpan busySpan; // where nearly all of the GPU's work lies

    // Whether its times leave out a kernel that has no estimate.
    [[nodiscard]] bool isIncomplete() const
    {
        return std::ranges::any_of(totals, [](const ActivityTotal& total) { return total.untimed > 0; });
    }
    [[nodiscard]] const Operation& operationOf(const ActivityTotal& total) const
    {
        return trace.operationOf(trace.activities[total.longest]);
    }
};

[[nodiscard]] TraceStudy studyTrace(const Trace& trace);
// Studies each step of a bench program's Trace, or any other Trace as a whole.
[[nodiscard]] QList<TraceStudy> studyEachStep(const Trace& trace);

} // namespace warpdesk
