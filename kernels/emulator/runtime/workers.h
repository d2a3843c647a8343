// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/grid.h"

namespace warpdesk_emu {

// Whether this is one of the emulator's own threads, which never run a checked block.
inline thread_local bool isHelper = false;

// On every core. Returns when they have all ended.
void runBlocks(const Grid& grid, Turns turns);
// One at a time, so that reports repeat exactly. The turns must be one of the grid's units.
void runCheckedBlocks(const Grid& grid, Turns turns);

} // namespace warpdesk_emu
