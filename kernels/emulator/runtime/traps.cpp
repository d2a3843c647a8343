// SPDX-License-Identifier: MIT
#include "runtime/traps.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/failures.h"
#include "runtime/platform.h"

#include <atomic>

namespace warpdesk_emu {
namespace {

bool onTrap(platform::Trap trap, Address address)
{
    const InRuntime inRuntime;
    if (trap == platform::Trap::BadAccess && checks::explainBadAccess(address))
        return true;
    if (!isOnDevice) {
        static std::atomic<bool> hasCrashed = false; // a report can crash too, on a damaged stack or heap
        if (checks::areOn && trap == platform::Trap::BadAccess && !hasCrashed.exchange(true))
            stop(onHost("host-crashed", {hexadecimal(address)}));
        return false;
    }
    if (trap == platform::Trap::Division)
        stop(inKernel("division-by-zero"));
    if (trap == platform::Trap::StackOverflow || runner().hasOverflowedAt(address))
        stop(inKernel("stack-overflow"));
    warn(inKernel("kernel-crashed"));
    failKernel(cudaErrorIllegalAddress, inKernel("kernel-failed", {"cudaErrorIllegalAddress"}));
    runner().abandonGrid();
}

} // namespace

void catchKernelTraps()
{
    platform::catchTraps(onTrap);
}

} // namespace warpdesk_emu
