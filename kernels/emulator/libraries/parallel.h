// SPDX-License-Identifier: MIT
#pragma once

#include "libraries/operands.h"

namespace warpdesk_emu {

// Calls run(task) for each task below `count`, on every core if there are enough steps in all to pay for the threads.
void inParallel(Index count, double steps, const std::function<void(Index task)>& run);

} // namespace warpdesk_emu
