// SPDX-License-Identifier: MIT
#pragma once

#include "cuda_runtime_api.h"
#include "emu/launch.h"

#include <mutex>
#include <utility>

namespace warpdesk_emu {

// The one T. It is never destroyed, since programs call CUDA from their own static destructors.
template <typename T>
[[nodiscard]] T& lasting()
{
    static T* const only = new T();
    return *only;
}

// While this is set, the hooks ignore the thread. The linker may give the runtime the program's instrumented copy of a
// standard container, and the runtime's own memcpy is wrapped like any other.
inline thread_local bool isInRuntime = false;

class InRuntime {
public:
    explicit InRuntime(bool inside = true)
        : m_before(std::exchange(isInRuntime, inside))
    {
    }
    InRuntime(const InRuntime&) = delete;
    InRuntime& operator=(const InRuntime&) = delete;
    ~InRuntime() { isInRuntime = m_before; }

private:
    bool m_before;
};

// The device does one thing at a time, whichever host thread asks.
class DeviceLock {
public:
    DeviceLock();

private:
    InRuntime m_inRuntime;
    std::unique_lock<std::recursive_mutex> m_lock;
};

// A kernel has failed, so every later call fails with this error, until the device is reset.
void setFault(cudaError_t error);
[[nodiscard]] cudaError_t fault();
// Keeps an error for cudaGetLastError, and returns it.
cudaError_t recorded(cudaError_t status);

template <typename Body>
cudaError_t apiCall(Body body)
{
    const DeviceLock lock;
    return recorded(fault() != cudaSuccess ? fault() : body());
}

[[nodiscard]] inline cudaError_t validIf(bool condition, cudaError_t otherwise = cudaErrorInvalidValue)
{
    return condition ? cudaSuccess : otherwise;
}

template <typename Result, typename Value>
[[nodiscard]] cudaError_t give(Result* result, const Value& value)
{
    if (result != nullptr)
        *result = value;
    return validIf(result != nullptr);
}

} // namespace warpdesk_emu
