// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/grid.h"

namespace warpdesk_emu {

// Whether this is one of the emulator's own threads, which never run a checked block.
inline thread_local bool isHelper = false;

// On every core. Returns when they have all ended.
void runBlocks(const Grid& grid, Turns turns);
// On the calling thread, so that reports repeat exactly.
void runCheckedBlock(const Grid& grid, std::uint64_t turn);

} // namespace warpdesk_emu
