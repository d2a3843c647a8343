#pragma once

#include "core/trace/trace.h"

#include <vector>

namespace warpdesk {

// Activities of one lane that do not overlap, in order. A lane has as many rows as that takes, up to a limit.
struct TimelineRow {
    int lane = 0;
    bool holdsRanges = false;
    bool isFirstOfLane = false;
    std::vector<int> activities = {};
    std::vector<Nanoseconds> busyBefore = {{}}; // the sum of the lengths before each activity, and then of them all

    // Returns the position in this row of the first activity that ends at that time or later.
    [[nodiscard]] std::size_t firstEndingFrom(const Trace& trace, Nanoseconds time) const;
    // Returns how long the row has been busy by that time.
    [[nodiscard]] Nanoseconds busyUntil(const Trace& trace, Nanoseconds time) const;
};

// Gives each process's threads, and then its GPUs' streams. What nests more than 16 deep is left out.
[[nodiscard]] QList<TimelineRow> timelineRowsOf(const Trace& trace);

} // namespace warpdesk
