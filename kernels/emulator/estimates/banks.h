// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

// Shared memory and the first-level cache have 32 banks, each of which gives one word in a pass.
namespace warpdesk_emu::estimates {

struct Passes {
    unsigned actual = 0;
    unsigned ideal = 0; // with no two words in one bank
};

// For lanes that each access 1, 2, 4, 8 or 16 bytes. Wide accesses are served a half or a quarter of a warp at a time.
[[nodiscard]] Passes passesOf(const Address* addresses, unsigned lanes, unsigned bytes, bool pairsLanes);

} // namespace warpdesk_emu::estimates
