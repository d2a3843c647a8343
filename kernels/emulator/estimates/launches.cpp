// SPDX-License-Identifier: MIT
#include "estimates/estimate.h"
#include "runtime/checks.h"
#include "runtime/workers.h"

// EmuRelease.
namespace warpdesk_emu::checks {

void runLaunch(const Kernel& kernel, const Launch& launch, Ticket, Site)
{
    const Grid grid(kernel, launch);
    runBlocks(grid, {0, grid.blockCount});
}

void access(Span, Use, Site) { }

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

namespace warpdesk_emu::estimates {
KernelEstimate takeEstimate()
{
    KernelEstimate estimate;
    estimate.unknown = "kernels";
    return estimate;
}
void noteCached(Span) { }
void emptyCaches() { }
} // namespace warpdesk_emu::estimates
