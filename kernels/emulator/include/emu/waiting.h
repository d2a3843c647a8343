// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

// How a thread waits for others.
namespace warpdesk_emu {

// What a thread finds when its turn comes again: the place where the previous one stopped, and where to keep that.
// Doing so here lets the runtime jump straight from one kernel's code to another's, with no return to mispredict.
struct Handover {
    void* context;
    void* keepAt;
};

WARPDESK_EMU_INLINE void resume(Handover handover)
{
    *static_cast<void**>(handover.keepAt) = handover.context;
}

enum class WarpOperation : unsigned char { Sync, Shuffle, Ballot, Match, Add, Min, Max, And, Or, Xor };

Handover waitAtBarrier();
// Gives the number of ayes.
int voteAtBarrier(bool aye);
Handover waitForLanes(WarpOperation operation, unsigned mask, unsigned long long value, unsigned sourceLane);
// Waits until no other lane of the warp can run, and gives the lanes that stopped at the same place.
unsigned converge();
unsigned laneIndex();
void yieldThread();
void fence();
[[noreturn]] void trap();
long long deviceClock();

// What the running thread's last warp operation gave it.
inline thread_local unsigned long long warpResult = 0;

WARPDESK_EMU_INLINE unsigned long long meetInWarp(
    WarpOperation operation, unsigned mask, unsigned long long value, unsigned sourceLane)
{
    resume(waitForLanes(operation, mask, value, sourceLane));
    return warpResult;
}

} // namespace warpdesk_emu
