// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/grid.h"

// All of a cooperative launch's blocks are live at once. Each has a thread of the system's, and so its own shared
// memory. They take turns on a few cores, and those of one core use the same stacks, since the system limits their
// number.
namespace warpdesk_emu {

// Whether this is one of those threads.
inline thread_local bool isResident = false;

// Returns when they have all ended. Checked blocks take their turns one at a time, so that reports repeat exactly.
void runTogether(const Grid& grid, bool isChecked);

} // namespace warpdesk_emu
