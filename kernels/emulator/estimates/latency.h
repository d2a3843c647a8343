// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>

namespace warpdesk_emu::estimates {

// A time in cycles, in two cases. What L2 holds is known only once the whole launch has been seen.
struct Latency {
    double cached = 0; // if L2 has whatever the block has not yet touched
    double uncached = 0; // if that comes from the card's memory

    [[nodiscard]] double at(double missRate) const { return cached + missRate * (uncached - cached); }
};

[[nodiscard]] inline Latency operator+(Latency time, double cycles)
{
    return {time.cached + cycles, time.uncached + cycles};
}

[[nodiscard]] inline Latency operator+(Latency a, Latency b)
{
    return {a.cached + b.cached, a.uncached + b.uncached};
}

[[nodiscard]] inline Latency later(Latency a, Latency b)
{
    return {std::max(a.cached, b.cached), std::max(a.uncached, b.uncached)};
}

} // namespace warpdesk_emu::estimates
