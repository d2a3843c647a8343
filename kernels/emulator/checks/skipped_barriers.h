// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

// A barrier in a branch, which other threads go round on their way to the kernel's end. Those that return are excused.
namespace warpdesk_emu::checks {

// What a thread did last after skipping a barrier. If the others get there too, the barrier was meant for them all.
inline Site accessPastBarrier{};

void noteOpenedBarrier(Site barrier, uint3 waiter);
void stopForSkippedBarrier();
void warnOfSkippedBarrier();
void forgetSkippedBarrier();

} // namespace warpdesk_emu::checks
