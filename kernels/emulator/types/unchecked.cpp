// SPDX-License-Identifier: MIT
#include "emu/counting.h"
#include "runtime/checks.h"

#include <cstring>

// What stands for the checks in the types that have none.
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

bool mayPrint(const std::string&)
{
    return true;
}

std::uint64_t noteCallInKernel()
{
    return 0;
}

void allocated(Allocation&) { }
void released() { }
void allocatedInStream(Allocation&, Ticket) { }
void freesInStream(Allocation&) { }
void inspectCopy(const Copy&) { }
void beginCopy(const Copy&) { }
void endCopy(const Copy&, Ticket) { }
void resumeBlock(std::uint64_t) { }
void gridBarrierOpens() { }
void threadPauses() { }
void barrierOpens(Site, uint3, unsigned) { }
void warpMeets(unsigned, unsigned, bool) { }
void warpsStep() { }
void fence() { }
void arriveAtTile() { }
void leaveTile() { }

} // namespace warpdesk_emu::checks

void warpdesk_emu::countAccessesAs(const char*) { }

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// clang++ 16 and later call these in place of the C library's.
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
