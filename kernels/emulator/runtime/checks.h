// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/copy.h"
#include "runtime/grid.h"

// What the runtime tells the checks of EmuChecked and EmuDebug. EmuRelease links unchecked.cpp in their place.
namespace warpdesk_emu::checks {

extern const bool areOn;
// Whether this thread is running a block under the checks.
inline thread_local bool isChecking = false;

// The running thread's latest access in such a block, since it last waited.
inline Site latestAccess{};

enum class Use : unsigned char {
    Read,
    Write,
    VolatileRead,
    VolatileWrite,
    AtomicCount, // add, increment or decrement
    AtomicSwap,
    AtomicCompare,
    AtomicOther,
};

void access(Span span, Use use, Site site);
// Checks an access for a hook that does nothing else, and so may be taken out of the program while it is not needed.
void hookedAccess(Span span, Use use, Site site);
// Explains a faulting access that no hook saw. It stops the program, or returns true if the access may be tried again.
[[nodiscard]] bool explainBadAccess(Address address);

void allocated(Allocation& allocation);
void released();
// To other streams, allocating or freeing in a stream's order is like writing all of the memory. Each is for the work
// that was queued last.
void allocatedInStream(Allocation& allocation, Ticket ticket);
void freesInStream(Allocation& allocation);
[[nodiscard]] void* dynamicSharedMemory();
// Before the runtime's own validation.
void inspectCopy(const Copy& copy);
void beginCopy(const Copy& copy);
void endCopy(const Copy& copy, Ticket ticket);

// Runs every block, and checks those that it can. `wrapper` is in the kernel's own function.
void runLaunch(const Kernel& kernel, const Launch& launch, Ticket ticket, Site wrapper);

// A kernel launches a child, or makes another call that a replay must not repeat. Its later accesses are at the time
// that this gives, or after it.
std::uint64_t noteCallInKernel();

// These are for a block that is being checked.
void beginBlock(std::uint64_t block);
// In a cooperative launch, blocks take turns. False once the budget is spent.
[[nodiscard]] bool endTurn();
void resumeBlock(std::uint64_t block);
void gridBarrierOpens();
// Before another thread runs. At a barrier, only a thread that has a latest access need say so.
void threadPauses();
void barrierOpens(Site barrier, uint3 waiter, unsigned waiters);
void warpMeets(unsigned warp, unsigned lanes, bool isWholeWarp);
// Paused lanes go on together, as `volatile` warp code expects.
void warpsStep();
void fence();
// For any barrier that only some of the block's warps use.
void arriveAtTile();
void leaveTile();
// False while a block is being run again, to compare.
[[nodiscard]] bool mayPrint(const std::string& text);

} // namespace warpdesk_emu::checks
