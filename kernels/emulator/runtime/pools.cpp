// SPDX-License-Identifier: MIT
#include "runtime/pools.h"

#include "runtime/allocation_api.h"
#include "runtime/capture.h"
#include "runtime/checks.h"

#include <algorithm>

// Memory that is allocated and freed in a stream's order. A pool only counts: each allocation has addresses of its own,
// so that the checks find a use after it is freed.

using namespace warpdesk_emu;

struct CUmemPoolHandle_st { // NOLINT(readability-identifier-naming): CUDA's name
    std::size_t limit = SIZE_MAX;
    std::shared_ptr<std::size_t> used = std::make_shared<std::size_t>();
    std::uint64_t mostUsed = 0;
    std::uint64_t reserved = 0;
    std::uint64_t mostReserved = 0;
    std::uint64_t threshold = 0;
    std::array<int, 3> reuses{1, 1, 1};
};

namespace {

using Pool = CUmemPoolHandle_st;

// What a GPU's pool grows by.
constexpr std::size_t reservedStep = 32 << 20;

cudaMemPool_t usualPool = nullptr;
cudaMemPool_t chosenPool = nullptr;

cudaMemPool_t defaultPool()
{
    if (usualPool == nullptr)
        usualPool = handles<Pool>().add({});
    return usualPool;
}

cudaMemPool_t currentPool()
{
    return chosenPool != nullptr ? chosenPool : defaultPool();
}

void trim(Pool& pool, std::uint64_t bytesToKeep)
{
    if (bytesToKeep < pool.reserved)
        pool.reserved = roundUp(std::max<std::uint64_t>(*pool.used, bytesToKeep), reservedStep);
}

bool isOwnDevice(cudaMemLocation location)
{
    return location.type == cudaMemLocationTypeDevice && location.id == 0;
}

cudaError_t allocateFrom(Pool& pool, void** pointer, std::size_t bytes, cudaStream_t stream)
{
    const std::optional<Ticket> ticket = enqueue(stream);
    if (!ticket)
        return cudaErrorInvalidResourceHandle;
    Allocation* allocation = bytes <= pool.limit - *pool.used ? memory().allocate(bytes, Space::Device) : nullptr;
    if (allocation == nullptr)
        return cudaErrorMemoryAllocation;
    checks::allocatedInStream(*allocation, *ticket);
    allocation->usedInPool = pool.used;
    *pool.used += bytes;
    pool.mostUsed = std::max<std::uint64_t>(pool.mostUsed, *pool.used);
    pool.reserved = std::max<std::uint64_t>(pool.reserved, roundUp(*pool.used, reservedStep));
    pool.mostReserved = std::max(pool.mostReserved, pool.reserved);
    return give(pointer, pointerTo(allocation->span.begin));
}

// The address is fixed now, and each launch of the graph allocates there.
cudaError_t allocateInGraph(void** pointer, std::size_t bytes, cudaStream_t stream)
{
    Allocation* allocation = memory().allocate(bytes, Space::Device);
    if (allocation == nullptr)
        return cudaErrorMemoryAllocation;
    allocation->belongsToGraph = true;
    memory().release(*allocation);
    *pointer = pointerTo(allocation->span.begin);
    const auto allocate = [allocation](cudaStream_t on) {
        const std::optional<Ticket> ticket = enqueue(on);
        if (!ticket || !allocation->isFreed)
            return cudaErrorInvalidValue;
        if (!memory().revive(*allocation))
            return cudaErrorMemoryAllocation;
        allocation->madeAt = traceOfWork();
        checks::allocatedInStream(*allocation, *ticket);
        return cudaSuccess;
    };
    cudaMemAllocNodeParams node{};
    node.poolProps.allocType = cudaMemAllocationTypePinned;
    node.poolProps.location = {cudaMemLocationTypeDevice, 0};
    node.bytesize = bytes;
    node.dptr = *pointer;
    return submit(stream, allocate, nodeOf(cudaGraphNodeTypeMemAlloc, &cudaGraphNodeParams::alloc, node));
}

cudaError_t freeInStream(void* pointer, cudaStream_t stream)
{
    if (!enqueue(stream))
        return cudaErrorInvalidResourceHandle;
    Allocation* allocation = memory().findLive(pointer);
    if (allocation != nullptr && allocation->space == Space::Device && allocation->span.begin == addressOf(pointer))
        checks::freesInStream(*allocation);
    return release(pointer, Space::Device, Space::Device);
}

int* reuseOf(Pool& pool, cudaMemPoolAttr attribute)
{
    const std::size_t index = attribute - cudaMemPoolReuseFollowEventDependencies;
    return index < pool.reuses.size() ? &pool.reuses[index] : nullptr;
}

} // namespace

void warpdesk_emu::trimPools()
{
    handles<Pool>().forEach([](Pool& pool) { trim(pool, pool.threshold); });
}

void warpdesk_emu::destroyPools()
{
    handles<Pool>().clear();
    usualPool = chosenPool = nullptr;
}

cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream)
{
    return withHandle(pool, [&](Pool& found) {
        if (give(pointer, nullptr) != cudaSuccess || bytes == 0)
            return validIf(pointer != nullptr);
        if (isCapturing(stream))
            return allocateInGraph(pointer, bytes, stream);
        return unsafeCall(
            [&] { return submit(stream, [&](cudaStream_t on) { return allocateFrom(found, pointer, bytes, on); }); });
    });
}

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream)
{
    return apiCall([&] { return cudaMallocFromPoolAsync(pointer, bytes, currentPool(), stream); });
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream)
{
    return apiCall([&] {
        const Allocation* allocation = memory().find(addressOf(pointer));
        if (isCapturing(stream) && (allocation == nullptr || !allocation->belongsToGraph))
            return validIf(pointer == nullptr);
        const auto free = [pointer](cudaStream_t on) { return freeInStream(pointer, on); };
        return submit(stream, free, nodeOf(cudaGraphNodeTypeMemFree, &cudaGraphNodeParams::free, {pointer}));
    });
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device)
{
    return apiCall([&] { return device == 0 ? give(pool, defaultPool()) : cudaErrorInvalidDevice; });
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device)
{
    return apiCall([&] { return device == 0 ? give(pool, currentPool()) : cudaErrorInvalidDevice; });
}

cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool)
{
    return withHandle(pool, [&](Pool&) { return device == 0 ? give(&chosenPool, pool) : cudaErrorInvalidDevice; });
}

cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties)
{
    return apiCall([&] {
        if (properties == nullptr || properties->allocType == cudaMemAllocationTypeInvalid)
            return cudaErrorInvalidValue;
        if (properties->allocType != cudaMemAllocationTypePinned
            || properties->location.type >= cudaMemLocationTypeHost)
            refuse("pools of managed or host memory");
        if (!isOwnDevice(properties->location))
            return cudaErrorInvalidValue;
        const std::size_t limit = properties->maxSize;
        return handles<Pool>().create(pool, {limit > 0 ? std::max(limit, roundUp(limit, reservedStep)) : SIZE_MAX});
    });
}

cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool)
{
    return apiCall([&] {
        if (pool == usualPool || !handles<Pool>().destroy(pool))
            return cudaErrorInvalidValue;
        if (pool == chosenPool)
            chosenPool = nullptr;
        return cudaSuccess;
    });
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytesToKeep)
{
    return withHandle(pool, [&](Pool& found) {
        trim(found, bytesToKeep);
        return cudaSuccess;
    });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value)
{
    return withHandle(pool, [&](Pool& found) {
        if (value == nullptr)
            return cudaErrorInvalidValue;
        if (int* reuse = reuseOf(found, attribute))
            return give(reuse, *static_cast<int*>(value));
        const std::uint64_t bytes = *static_cast<std::uint64_t*>(value);
        if (attribute == cudaMemPoolAttrUsedMemHigh && bytes == 0)
            return give(&found.mostUsed, *found.used);
        if (attribute == cudaMemPoolAttrReservedMemHigh && bytes == 0)
            return give(&found.mostReserved, found.reserved);
        return attribute == cudaMemPoolAttrReleaseThreshold ? give(&found.threshold, bytes) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value)
{
    return withHandle(pool, [&](Pool& found) {
        if (const int* reuse = reuseOf(found, attribute))
            return give(static_cast<int*>(value), *reuse);
        const std::array<std::uint64_t, 5> counts{
            found.threshold, found.reserved, found.mostReserved, *found.used, found.mostUsed};
        const std::size_t index = attribute - cudaMemPoolAttrReleaseThreshold;
        return index < counts.size() ? give(static_cast<std::uint64_t*>(value), counts[index]) : cudaErrorInvalidValue;
    });
}

// The one device always has full access to its own pools.
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc* accesses, size_t count)
{
    const auto isAsNow = [](const cudaMemAccessDesc& access) {
        return isOwnDevice(access.location) && access.flags == cudaMemAccessFlagsProtReadWrite;
    };
    return withHandle(pool, [&](Pool&) {
        return accesses != nullptr ? validIf(std::all_of(accesses, accesses + count, isAsNow), cudaErrorInvalidDevice)
                                   : validIf(count == 0);
    });
}

cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t pool, cudaMemLocation* location)
{
    return withHandle(pool, [&](Pool&) {
        return location != nullptr && isOwnDevice(*location) ? give(flags, cudaMemAccessFlagsProtReadWrite)
                                                             : cudaErrorInvalidValue;
    });
}
