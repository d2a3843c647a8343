// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"

#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/findings.h"

#include <atomic>

namespace warpdesk_emu {
namespace {

thread_local cudaError_t lastError = cudaSuccess;
std::atomic<cudaError_t> stickyError = cudaSuccess;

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
    if (runner().hasOverflowedAt(address))
        stop(inKernel("stack-overflow"));
    warn(inKernel("kernel-crashed"));
    setFault(cudaErrorIllegalAddress);
    runner().abandonGrid();
}

struct Device {
    Device() { platform::catchTraps(onTrap); }
    std::recursive_mutex mutex;
};

} // namespace

DeviceLock::DeviceLock()
{
    if (isOnDevice)
        refuse("calls to the CUDA runtime from within a kernel");
    m_lock = std::unique_lock(lasting<Device>().mutex);
}

void setFault(cudaError_t error)
{
    stickyError = error;
}

cudaError_t fault()
{
    return stickyError.load(std::memory_order_relaxed);
}

cudaError_t recorded(cudaError_t status)
{
    if (status != cudaSuccess)
        lastError = status;
    return status;
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaPeekAtLastError()
{
    const InRuntime inRuntime;
    if (lastError != cudaSuccess)
        holdWarning(std::nullopt);
    return lastError;
}

cudaError_t cudaGetLastError()
{
    const cudaError_t error = cudaPeekAtLastError();
    lastError = cudaSuccess;
    return error;
}

const char* cudaGetErrorName(cudaError_t error)
{
#define WARPDESK_EMU_NAME(name, value, text) \
    if (error == (name))                     \
        return #name;
    WARPDESK_EMU_ERRORS(WARPDESK_EMU_NAME)
    return "unrecognized error code";
}

const char* cudaGetErrorString(cudaError_t error)
{
#define WARPDESK_EMU_TEXT(name, value, text) \
    if (error == (name))                     \
        return text;
    WARPDESK_EMU_ERRORS(WARPDESK_EMU_TEXT)
    return "unrecognized error code";
}
