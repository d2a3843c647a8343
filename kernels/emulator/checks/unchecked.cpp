// SPDX-License-Identifier: MIT
#include "runtime/checks.h"

#include <cstring>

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

// Where `volatile` code needs the hooks, clang++ 16 and later call these in place of the C library's.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

void* __tsan_memmove(void* to, const void* from, std::size_t bytes)
{
    return std::memmove(to, from, bytes);
}

void* __tsan_memset(void* to, int byte, std::size_t bytes)
{
    return std::memset(to, byte, bytes);
}

__attribute__((alias("__tsan_memmove"))) void* __tsan_memcpy(void* to, const void* from, std::size_t bytes);

} // extern "C"
// NOLINTEND(readability-identifier-naming)
