// SPDX-License-Identifier: MIT
#include "runtime/kernel_attributes.h"

#include "runtime/api_call.h"
#include "runtime/device_limits.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <map>

using namespace warpdesk_emu;

namespace {

// What cudaFuncSetAttribute has set, by each kernel's address.
struct SharedLimits : std::map<Address, std::size_t> { };
struct Carveouts : std::map<const void*, int> { };

std::size_t staticBytesOf(const void* kernel)
{
    const KernelInfo* info = kernelAt(kernel);
    return info != nullptr ? info->staticSharedBytes : 0;
}

std::size_t dynamicLimitOf(const void* kernel)
{
    return dynamicSharedLimit(addressOf(kernel), staticBytesOf(kernel));
}

int residentBlocks(const void* kernel, int threads, std::size_t dynamicBytes)
{
    return dynamicBytes <= dynamicLimitOf(kernel)
        ? static_cast<int>(card().residentBlocks(threads, staticBytesOf(kernel) + dynamicBytes))
        : 0;
}

} // namespace

std::size_t warpdesk_emu::dynamicSharedLimit(Address kernel, std::size_t staticBytes)
{
    const SharedLimits& limits = lasting<SharedLimits>();
    const auto limit = limits.find(kernel);
    return limit != limits.end() ? std::min(limit->second, card().mostSharedBytes - staticBytes)
                                 : usualSharedBytes - std::min(usualSharedBytes, staticBytes);
}

bool warpdesk_emu::hasSharedLimits()
{
    return !lasting<SharedLimits>().empty();
}

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value)
{
    return apiCall([&] {
        if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout && value >= cudaSharedmemCarveoutDefault
            && value <= cudaSharedmemCarveoutMaxShared)
            return give(&lasting<Carveouts>()[kernel], value);
        if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize || value < 0
            || value + staticBytesOf(kernel) > card().mostSharedBytes)
            return cudaErrorInvalidValue;
        return give(&lasting<SharedLimits>()[addressOf(kernel)], value);
    });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel)
{
    return apiCall([&] {
        const KernelInfo* info = kernelAt(kernel);
        cudaFuncAttributes known{};
        known.sharedSizeBytes = staticBytesOf(kernel);
        known.maxThreadsPerBlock
            = static_cast<int>(std::min(info != nullptr ? info->mostThreads : UINT_MAX, mostThreadsPerBlock));
        known.ptxVersion = known.binaryVersion = card().architecture;
        known.maxDynamicSharedSizeBytes = static_cast<int>(dynamicLimitOf(kernel));
        known.preferredShmemCarveout = lasting<Carveouts>().emplace(kernel, cudaSharedmemCarveoutDefault).first->second;
        return give(attributes, known);
    });
}

cudaError_t cudaFuncSetCacheConfig(const void* kernel, cudaFuncCache /*preference*/)
{
    return apiCall([&] { return validIf(kernel != nullptr, cudaErrorInvalidDeviceFunction); });
}

// As on a GPU, this takes no notice of __launch_bounds__.
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int* blocks, const void* kernel, int blockSize, size_t dynamicSharedBytes)
{
    return apiCall([&] {
        return blockSize > 0 ? give(blocks, residentBlocks(kernel, blockSize, dynamicSharedBytes))
                             : cudaErrorInvalidValue;
    });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, const void* kernel, int blockSize, size_t dynamicSharedBytes, unsigned flags)
{
    return flags <= cudaOccupancyDisableCachingOverride
        ? cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, blockSize, dynamicSharedBytes)
        : recorded(cudaErrorInvalidValue);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel, int blocks, int blockSize)
{
    return apiCall([&] {
        if (blocks <= 0 || blockSize <= 0 || residentBlocks(kernel, blockSize, 0) < blocks)
            return cudaErrorInvalidValue;
        std::size_t most = 0;
        for (std::size_t step = 1 << 18; step > 0; step /= 2)
            most += residentBlocks(kernel, blockSize, most + step) >= blocks ? step : 0;
        return give(bytes, most);
    });
}
