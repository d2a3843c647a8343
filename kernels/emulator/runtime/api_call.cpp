// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"

#include "runtime/device_runtime.h"
#include "runtime/failures.h"
#include "runtime/lasting.h"
#include "runtime/traps.h"

#include <atomic>

namespace warpdesk_emu {
namespace {

thread_local cudaError_t lastError = cudaSuccess;
std::atomic<cudaError_t> stickyError = cudaSuccess;

void keep(cudaError_t error)
{
    if (isOnDevice)
        keepErrorInKernel(error);
    else
        lastError = error;
}

void tellTimeline(cudaError_t error)
{
    if (timeline != nullptr && !isOnDevice)
        timeline->failCall(error);
}

struct Device {
    Device() { catchKernelTraps(); }
    std::recursive_mutex mutex;
};

} // namespace

DeviceLock::DeviceLock(const char* name)
    : m_call(name)
{
    if (isOnDevice)
        refuse("this call to the CUDA runtime from within a kernel");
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
    if (status != cudaSuccess) {
        keep(status);
        tellTimeline(status);
        const InRuntime inRuntime;
        noteErrorReturned(status == fault());
    }
    return status;
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaPeekAtLastError()
{
    const ApiCall call;
    const InRuntime inRuntime;
    const cudaError_t error = isOnDevice ? lastErrorInKernel() : lastError;
    if (error != cudaSuccess) {
        noteErrorReturned(true);
        tellTimeline(error);
    }
    return error;
}

cudaError_t cudaGetLastError()
{
    const ApiCall call;
    const cudaError_t error = cudaPeekAtLastError();
    if (error != cudaSuccess)
        keep(cudaSuccess);
    return error;
}

const char* cudaGetErrorName(cudaError_t error)
{
    const ApiCall call;
#define WARPDESK_EMU_NAME(name, value, text) \
    if (error == (name))                     \
        return #name;
    WARPDESK_EMU_ERRORS(WARPDESK_EMU_NAME)
    return "unrecognized error code";
}

const char* cudaGetErrorString(cudaError_t error)
{
    const ApiCall call;
#define WARPDESK_EMU_TEXT(name, value, text) \
    if (error == (name))                     \
        return text;
    WARPDESK_EMU_ERRORS(WARPDESK_EMU_TEXT)
    return "unrecognized error code";
}
