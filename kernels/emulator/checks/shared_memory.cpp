// SPDX-License-Identifier: MIT
#include "checks/shared_memory.h"

#include "checks/worker_lock.h"
#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/device_limits.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"
#include "runtime/workers.h"

namespace warpdesk_emu::checks {
namespace {

// By the declared variable's address, which the two twins agree on.
struct Places : std::map<Address, Allocation*> { };

// A kernel's own variables arrive from within it, while its launch holds the device's lock.
Allocation& allocateShared(std::size_t bytes, Space space, const char* name)
{
    Allocation* allocation = memory().allocate(bytes, space, name);
    if (allocation == nullptr)
        stop({"no-room-for-checks"});
    return *allocation;
}

std::optional<DeviceLock> lockOnHost()
{
    return isOnDevice ? std::nullopt : std::optional<DeviceLock>(std::in_place);
}

Allocation& dynamicShared()
{
    const InRuntime inRuntime;
    const std::optional<DeviceLock> lock = lockOnHost();
    static Allocation& buffer = allocateShared(mostSharedBytes, Space::DynamicShared, "extern __shared__");
    return buffer;
}

} // namespace

void setDynamicSharedBytes(std::size_t bytes)
{
    dynamicShared().span.bytes = bytes;
}

void* dynamicSharedMemory()
{
    return pointerTo(dynamicShared().span.begin);
}

} // namespace warpdesk_emu::checks

void* warpdesk_emu::placeSharedVariable(const volatile void* declared, size_t bytes, const char* name)
{
    using namespace checks;
    if (isHelper)
        return pointerTo(addressOf(declared));
    const InRuntime inRuntime;
    const std::optional<DeviceLock> lock = lockOnHost();
    const WorkerLock amongWorkers;
    Allocation*& place = lasting<Places>()[addressOf(declared)];
    if (place == nullptr)
        place = &allocateShared(bytes, Space::Shared, name);
    return pointerTo(place->span.begin);
}
