// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"

namespace warpdesk_emu {

// Returns when every block has ended. EmuDebug uses the calling thread alone, so that its reports repeat exactly.
void runGrid(const Kernel& kernel, const Launch& launch);

} // namespace warpdesk_emu
