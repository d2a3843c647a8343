// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

// How a thread waits for others.
namespace warpdesk_emu {

enum class WarpOperation : unsigned char { Sync, Shuffle, Ballot, Match, Add, Min, Max, And, Or, Xor };

void waitAtBarrier();
// Waits at the barrier, and returns the number of threads whose predicate was true.
int voteAtBarrier(bool predicate);
void waitForLanes(WarpOperation operation, unsigned mask, unsigned long long value, unsigned sourceLane);
// For a power of two from 64.
void waitForTile(unsigned threads);
// Waits until no other lane of the warp can run, and gives the lanes that stopped at the same place.
unsigned converge();
unsigned laneIndex();
void yieldThread();
void fence();
[[noreturn]] void trap();
long long deviceClock();

// What the running thread's last warp operation gave it.
unsigned long long warpResult();

WARPDESK_EMU_INLINE unsigned long long meetInWarp(
    WarpOperation operation, unsigned mask, unsigned long long value, unsigned sourceLane)
{
    waitForLanes(operation, mask, value, sourceLane);
    return warpResult();
}

} // namespace warpdesk_emu
