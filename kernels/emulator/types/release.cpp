// SPDX-License-Identifier: MIT
#include "emu/counting.h"
#include "runtime/checks.h"
#include "runtime/workers.h"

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

void runLaunch(const Kernel& kernel, const Launch& launch, Ticket, Site)
{
    const Grid grid(kernel, launch);
    runBlocks(grid, {0, grid.blockCount});
}

bool mayPrint(const std::string&)
{
    return true;
}

std::uint64_t noteCallInKernel()
{
    return 0;
}

bool endTurn()
{
    return false;
}

void access(Span, Use, Site) { }
void hookedAccess(Span, Use, Site) { }
void allocated(Allocation&) { }
void released() { }
void allocatedInStream(Allocation&, Ticket) { }
void freesInStream(Allocation&) { }
void inspectCopy(const Copy&) { }
void beginCopy(const Copy&) { }
void endCopy(const Copy&, Ticket) { }
void beginBlock(std::uint64_t) { }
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

// Only `volatile` code has hooks.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

#define WARPDESK_EMU_HOOKS(bytes)      \
    void __tsan_read##bytes(void*) { } \
    void __tsan_write##bytes(void*) { }
WARPDESK_EMU_HOOKS(1)
WARPDESK_EMU_HOOKS(2)
WARPDESK_EMU_HOOKS(4)
WARPDESK_EMU_HOOKS(8)
WARPDESK_EMU_HOOKS(16)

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
