// SPDX-License-Identifier: MIT
#include "runtime/checks.h"

// EmuRelease.
namespace warpdesk_emu::checks {

const bool areOn = false;

bool explainBadAccess(Address)
{
    return false;
}

void* dynamicSharedMemory()
{
    return nullptr;
}

void access(Span, Use, Site) { }
void allocated(Allocation&) { }
void inspectCopy(const Copy&) { }
void beginCopy(const Copy&) { }
void endCopy(const Copy&, Ticket) { }
void beginLaunch(const Kernel&, const Launch&, Ticket, const Trace&) { }
void endLaunch() { }
void beginBlock() { }
void endBlock() { }
void threadPauses() { }
void barrierOpens(Site, uint3) { }
void warpMeets(unsigned, unsigned, bool) { }
void warpsStep() { }
void fence() { }
void acquire() { }

} // namespace warpdesk_emu::checks
