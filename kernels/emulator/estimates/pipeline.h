// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "estimates/counters.h"
#include "estimates/latency.h"
#include "estimates/requests.h"

namespace warpdesk_emu::estimates {

// Counts a block's instructions, once its requests have been served. Returns how long it would take if it never had to
// share a unit: each warp waits only for the values that it needs, and for the others at barriers.
[[nodiscard]] Latency issueInstructions(BlockRun& run, const CardModel& card, LineCounters& lines);

} // namespace warpdesk_emu::estimates
