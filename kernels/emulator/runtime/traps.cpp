// SPDX-License-Identifier: MIT
#include "runtime/traps.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/failures.h"
#include "runtime/graph.h"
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
        refuseIfHiddenArguments(address);
        static std::atomic<bool> hasCrashed = false; // a report can crash too, on a damaged stack or heap
        if (checks::areOn && trap == platform::Trap::BadAccess && !hasCrashed.exchange(true))
            stop(onHost("host-crashed", {hexadecimal(address)}));
        return false;
    }
    if (trap == platform::Trap::Division)
        stop(inKernel("division-by-zero"));
    if (trap == platform::Trap::StackOverflow || runner().hasOverflowedAt(address))
        stop(inKernel("stack-overflow"));
    if (trap == platform::Trap::BadAccess)
        warn(inKernel("kernel-crashed"));
    const cudaError_t error = trap == platform::Trap::Misaligned ? cudaErrorMisalignedAddress : cudaErrorIllegalAddress;
    failKernel(error, inKernel("kernel-failed", {cudaGetErrorName(error)}));
    runner().abandonGrid();
}

} // namespace

void catchKernelTraps()
{
    platform::catchTraps(onTrap);
}

} // namespace warpdesk_emu

#ifdef __aarch64__
// Arm has no trap for a division by zero, so the compiler calls this before one.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void __ubsan_handle_divrem_overflow(void* /*place*/, std::uintptr_t /*dividend*/, std::uintptr_t divisor)
{
    if (divisor == 0) // g++ 11 also calls it when the quotient overflows
        warpdesk_emu::onTrap(warpdesk_emu::platform::Trap::Division, 0);
}
#endif
