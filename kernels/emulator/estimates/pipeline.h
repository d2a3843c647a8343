// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "estimates/counters.h"
#include "estimates/requests.h"

namespace warpdesk_emu::estimates {

// A time in cycles, in two cases. What L2 holds is known only once the whole launch has been seen.
struct Latency {
    double cached = 0; // if L2 has whatever the block has not yet touched
    double uncached = 0; // if that comes from the card's memory

    [[nodiscard]] double at(double missRate) const { return cached + missRate * (uncached - cached); }
};

// Counts a block's instructions, once its requests have been served. Returns how long it would take if it never had to
// share a unit: each warp waits only for the values that it needs, and for the others at barriers.
[[nodiscard]] Latency issueInstructions(BlockRun& run, const CardModel& card, LineCounters& lines);

} // namespace warpdesk_emu::estimates
