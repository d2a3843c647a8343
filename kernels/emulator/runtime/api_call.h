// SPDX-License-Identifier: MIT
#pragma once

#include "cuda_runtime_api.h"
#include "emu/launch.h"
#include "runtime/in_runtime.h"

#include <mutex>
#include <optional>

namespace warpdesk_emu {

// The device does one thing at a time, whichever host thread asks.
class DeviceLock {
public:
    DeviceLock();

private:
    InRuntime m_inRuntime;
    std::unique_lock<std::recursive_mutex> m_lock;
};

// For a call that only reads, which device code may make too: its launch holds the lock already.
class QueryLock {
public:
    QueryLock()
    {
        if (!isOnDevice)
            m_lock.emplace();
    }

private:
    InRuntime m_inRuntime;
    std::optional<DeviceLock> m_lock;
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

template <typename Body>
cudaError_t queryCall(Body body)
{
    const QueryLock lock;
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
