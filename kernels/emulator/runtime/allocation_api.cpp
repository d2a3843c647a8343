// SPDX-License-Identifier: MIT
#include "runtime/allocation_api.h"

#include "runtime/capture.h"
#include "runtime/checks.h"
#include "runtime/device_runtime.h"
#include "runtime/findings.h"

#include <algorithm>

using namespace warpdesk_emu;

namespace {

constexpr std::size_t pitchAlignment = 512;

// A size that would wrap round stays too large to allocate.
std::size_t saturatedProduct(std::size_t first, std::size_t second)
{
    std::size_t product = 0;
    return __builtin_mul_overflow(first, second, &product) ? SIZE_MAX : product;
}

cudaError_t allocate(void** pointer, std::size_t bytes, Space space, unsigned flags = 0)
{
    return unsafeCall([&] {
        if (pointer == nullptr)
            return cudaErrorInvalidValue;
        Allocation* allocation = bytes > 0 ? memory().allocate(bytes, space) : nullptr;
        *pointer = allocation != nullptr ? pointerTo(allocation->span.begin) : nullptr;
        if (allocation != nullptr)
            allocation->flags = flags;
        return validIf(bytes == 0 || allocation != nullptr, cudaErrorMemoryAllocation);
    });
}

cudaMemoryType typeOf(const Allocation* allocation)
{
    if (allocation == nullptr)
        return cudaMemoryTypeUnregistered;
    if (allocation->space == Space::Pinned || allocation->space == Space::Registered)
        return cudaMemoryTypeHost;
    const bool isManaged = allocation->space == Space::Managed || allocation->space == Space::ManagedVariable;
    return isManaged ? cudaMemoryTypeManaged : cudaMemoryTypeDevice;
}

const Allocation* findPinned(const void* pointer)
{
    const Allocation* allocation = memory().findLive(pointer);
    return typeOf(allocation) == cudaMemoryTypeHost ? allocation : nullptr;
}

} // namespace

cudaError_t warpdesk_emu::release(void* pointer, Space space, Space otherSpace)
{
    Allocation* allocation = memory().find(addressOf(pointer));
    if (allocation == nullptr || allocation->span.begin != addressOf(pointer))
        return validIf(pointer == nullptr);
    if (allocation->isFreed && checks::areOn)
        warn(onHost("double-free", {placeOf(allocation->freedAt)}));
    if (allocation->isFreed || (allocation->space != space && allocation->space != otherSpace))
        return cudaErrorInvalidValue;
    memory().release(*allocation);
    return cudaSuccess;
}

cudaError_t cudaMalloc(void** pointer, size_t bytes)
{
    const ApiCall call;
    if (isOnDevice)
        return allocateInKernel(pointer, bytes);
    return allocate(pointer, bytes, Space::Device);
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t widthBytes, size_t height)
{
    const ApiCall call;
    if (give(pitch, std::max(widthBytes, roundUp(widthBytes, pitchAlignment))) != cudaSuccess)
        return recorded(cudaErrorInvalidValue);
    return cudaMalloc(pointer, saturatedProduct(*pitch, height));
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* pointer, cudaExtent extent)
{
    const ApiCall call;
    if (give(pointer, make_cudaPitchedPtr(nullptr, 0, extent.width, extent.height)) != cudaSuccess)
        return recorded(cudaErrorInvalidValue);
    return cudaMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, saturatedProduct(extent.height, extent.depth));
}

cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags)
{
    const ApiCall call;
    const bool isValid = flags == cudaMemAttachGlobal || flags == cudaMemAttachHost;
    return isValid ? allocate(pointer, bytes, Space::Managed) : recorded(cudaErrorInvalidValue);
}

cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags)
{
    const ApiCall call;
    constexpr unsigned allFlags = cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined;
    return flags <= allFlags ? allocate(pointer, bytes, Space::Pinned, flags) : recorded(cudaErrorInvalidValue);
}

cudaError_t cudaMallocHost(void** pointer, size_t bytes)
{
    return cudaHostAlloc(pointer, bytes, cudaHostAllocDefault);
}

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags)
{
    return apiCall([&] {
        const Span span{addressOf(pointer), bytes};
        if (pointer == nullptr || bytes == 0 || memory().arena().overlaps(span))
            return cudaErrorInvalidValue;
        const Allocation* near = memory().nearest(span.begin + bytes / 2);
        if (near != nullptr && near->span.overlaps(span))
            return cudaErrorHostMemoryAlreadyRegistered;
        memory().adopt(span, Space::Registered).flags = flags;
        return cudaSuccess;
    });
}

cudaError_t cudaFree(void* pointer)
{
    if (isOnDevice)
        return freeInKernel(pointer);
    return unsafeCall([&] {
        waitForDevice();
        return release(pointer, Space::Device, Space::Managed);
    });
}

cudaError_t cudaFreeHost(void* pointer)
{
    return unsafeCall([&] {
        waitForDevice();
        return release(pointer, Space::Pinned, Space::Pinned);
    });
}

cudaError_t cudaHostUnregister(void* pointer)
{
    return apiCall([&] {
        waitForDevice();
        if (memory().findLive(pointer) == nullptr)
            return cudaErrorHostMemoryNotRegistered;
        return release(pointer, Space::Registered, Space::Registered);
    });
}

cudaError_t cudaHostGetDevicePointer(void** onDevice, void* onHost, unsigned flags)
{
    return apiCall(
        [&] { return flags == 0 && findPinned(onHost) != nullptr ? give(onDevice, onHost) : cudaErrorInvalidValue; });
}

cudaError_t cudaHostGetFlags(unsigned* flags, void* onHost)
{
    return apiCall([&] {
        const Allocation* allocation = findPinned(onHost);
        return allocation != nullptr ? give(flags, allocation->flags | cudaHostAllocMapped) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer)
{
    return apiCall([&] {
        const cudaMemoryType type = typeOf(memory().findLive(pointer));
        void* same = const_cast<void*>(pointer);
        if (type == cudaMemoryTypeUnregistered)
            return give(attributes, cudaPointerAttributes{type, cudaInvalidDeviceId, nullptr, same});
        return give(attributes, cudaPointerAttributes{type, 0, same, type == cudaMemoryTypeDevice ? nullptr : same});
    });
}

cudaError_t cudaMemGetInfo(size_t* freeBytes, size_t* totalBytes)
{
    return apiCall([&] {
        std::ignore = give(freeBytes, memory().freeBytes());
        std::ignore = give(totalBytes, memory().capacity());
        return cudaSuccess;
    });
}
