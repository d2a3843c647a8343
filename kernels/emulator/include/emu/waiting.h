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
// The barrier of this number, from 0 to 15, opens when that many threads have arrived, in whole warps.
void arriveAtNamedBarrier(unsigned name, unsigned threads, bool waits);
void waitAtGridBarrier();
bool isLaunchCooperative();
// Waits until no other lane of the warp can run, and gives the lanes that stopped at the same place.
unsigned converge();
unsigned laneIndex();
void yieldThread();
// For a thread that has ended. A return after a switch of fibers is mispredicted, so this saves one where it can.
void leaveFiberIfDone();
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

// With every thread taking part, a barrier's number makes no difference.
WARPDESK_EMU_INLINE void __barrier_sync(unsigned)
{
    warpdesk_emu::waitAtBarrier();
}

WARPDESK_EMU_INLINE void __barrier_sync_count(unsigned name, unsigned threads)
{
    warpdesk_emu::arriveAtNamedBarrier(name, threads, true);
}
