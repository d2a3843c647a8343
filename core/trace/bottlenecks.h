#pragma once

#include "core/trace/time_spent.h"

namespace warpdesk {

// Something in a Trace that the program could do better.
struct Bottleneck {
    Finding finding;
    std::optional<Nanoseconds> saving; // an estimate of the most that mending it could gain. An error has none, nor has
                                       // advice on an estimated kernel
    int example = 0; // the index of an activity that shows it
    CostlyLine line = {}; // of that kernel. Its number is 0 unless an estimate blames one
};

// Returns an ignored error first, and then the largest saving.
[[nodiscard]] QList<Bottleneck> findBottlenecks(
    const Trace& trace, const QList<CallRole>& roles, const TimeSpent& spent);

} // namespace warpdesk
