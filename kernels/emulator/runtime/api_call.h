// SPDX-License-Identifier: MIT
#pragma once

#include "cuda_runtime_api.h"
#include "emu/launch.h"
#include "runtime/in_runtime.h"
#include "runtime/timeline.h"

#include <mutex>
#include <optional>

namespace warpdesk_emu {

// The program's call, for the timeline. An API function needs its own only if a helper or another API function takes
// the DeviceLock for it, since the lock would bear that one's name.
class ApiCall {
public:
    explicit ApiCall(const char* name = __builtin_FUNCTION())
        : m_timeline(isOnDevice ? nullptr : timeline)
    {
        if (m_timeline != nullptr)
            m_timeline->enterCall(isInRuntime ? "" : name);
    }
    ApiCall(const ApiCall&) = delete;
    ApiCall& operator=(const ApiCall&) = delete;
    ~ApiCall()
    {
        if (m_timeline != nullptr)
            m_timeline->leaveCall();
    }

private:
    Timeline* m_timeline;
};

// The device does one thing at a time, whichever host thread asks.
class DeviceLock {
public:
    explicit DeviceLock(const char* name = __builtin_FUNCTION());

private:
    ApiCall m_call;
    InRuntime m_inRuntime;
    std::unique_lock<std::recursive_mutex> m_lock;
};

// For a call that only reads, which device code may make too: its launch holds the lock already.
class QueryLock {
public:
    explicit QueryLock(const char* name = __builtin_FUNCTION())
        : m_call(name)
    {
        if (!isOnDevice)
            m_lock.emplace();
    }

private:
    ApiCall m_call;
    InRuntime m_inRuntime;
    std::optional<DeviceLock> m_lock;
};

// A kernel has failed, so every later call fails with this error, until the device is reset.
void setFault(cudaError_t error);
[[nodiscard]] cudaError_t fault();
// Keeps an error for cudaGetLastError, and returns it.
cudaError_t recorded(cudaError_t status);

template <typename Body>
cudaError_t apiCall(Body body, const char* name = __builtin_FUNCTION())
{
    const DeviceLock lock(name);
    return recorded(fault() != cudaSuccess ? fault() : body());
}

template <typename Body>
cudaError_t queryCall(Body body, const char* name = __builtin_FUNCTION())
{
    const QueryLock lock(name);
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
