// SPDX-License-Identifier: MIT
#pragma once

#include "timeline/costs.h"

// Each host thread's time beside the modelled card. It begins on CLOCK_MONOTONIC, runs while the program's own code
// does, and stands still while any thread is in the emulator.
namespace warpdesk_emu::timing {

// Gives this thread's time. Pauses may nest.
[[nodiscard]] Nanoseconds pauseHostClock();
// This thread goes on from that time.
void resumeHostClock(Nanoseconds time);

} // namespace warpdesk_emu::timing
