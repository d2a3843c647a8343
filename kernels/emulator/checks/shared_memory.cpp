// SPDX-License-Identifier: MIT
#include "checks/shared_memory.h"

#include "checks/worker_lock.h"
#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/cooperative_launch.h"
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

// One for ordinary launches, and one for each block of a cooperative launch.
struct DynamicBuffers {
    std::vector<Allocation*> all;
    std::size_t bytes = 0;

    Allocation* add()
    {
        const WorkerLock amongWorkers;
        all.push_back(&allocateShared(mostSharedBytes, Space::DynamicShared, "extern __shared__"));
        all.back()->span.bytes = bytes;
        return all.back();
    }
};

Allocation& dynamicShared()
{
    const InRuntime inRuntime;
    const std::optional<DeviceLock> lock = lockOnHost();
    if (isResident) {
        static thread_local Allocation* const own = lasting<DynamicBuffers>().add();
        return *own;
    }
    static Allocation* const usual = lasting<DynamicBuffers>().add();
    return *usual;
}

} // namespace

void setDynamicSharedBytes(std::size_t bytes)
{
    auto& buffers = lasting<DynamicBuffers>();
    if (std::exchange(buffers.bytes, bytes) != bytes)
        for (Allocation* buffer : buffers.all)
            buffer->span.bytes = bytes;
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
