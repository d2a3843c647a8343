// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/copy.h"

// What the runtime tells EmuDebug's checks. EmuRelease links unchecked.cpp in their place.
namespace warpdesk_emu::checks {

extern const bool areOn;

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
// For an access that no hook saw. Stops the program, or returns true if the access may be tried again.
[[nodiscard]] bool explainBadAccess(Address address);

void allocated(Allocation& allocation);
[[nodiscard]] void* dynamicSharedMemory();
// Before the runtime's own validation.
void inspectCopy(const Copy& copy);
void beginCopy(const Copy& copy);
void endCopy(const Copy& copy, Ticket ticket);

void beginLaunch(const Kernel& kernel, const Launch& launch, Ticket ticket, const Trace& launchedAt);
void endLaunch();
void beginBlock();
void endBlock();
void threadPauses();
void barrierOpens(Site barrier, uint3 waiter);
void warpMeets(unsigned warp, unsigned lanes, bool isWholeWarp);
// Paused lanes go on together, as `volatile` warp code expects.
void warpsStep();
void fence();
// The running thread has waited for others that made a fence.
void acquire();

} // namespace warpdesk_emu::checks
