// SPDX-License-Identifier: MIT
#include "runtime/checks.h"
#include "runtime/workers.h"

// EmuRelease.
namespace warpdesk_emu::checks {

void runLaunch(const Kernel& kernel, const Launch& launch, Ticket, Site)
{
    const Grid grid(kernel, launch);
    runBlocks(grid, {0, grid.blockCount});
}

bool endTurn()
{
    return false;
}

void access(Span, Use, Site) { }
void hookedAccess(Span, Use, Site) { }
void beginBlock(std::uint64_t) { }

} // namespace warpdesk_emu::checks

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

} // extern "C"
// NOLINTEND(readability-identifier-naming)
