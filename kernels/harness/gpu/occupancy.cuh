// SPDX-License-Identifier: MIT
#pragma once

#include "harness/events.h"
#include "harness/gpu/checked_call.cuh"

#include <algorithm>

namespace bench {

// How a kernel is launched, as far as that is not in its code.
struct LaunchShape {
    unsigned fixedBlockSize = 0; // 0 if it takes the sweep's
    std::size_t dynamicSharedBytesPerThread = 0;
};

// CUDA says how many blocks fit. This says which resource ran out, by how many each would allow alone.
[[nodiscard]] inline OccupancyLimit limitOf(int blocks, unsigned blockSize, std::size_t sharedBytes)
{
    if (blocks == deviceAttribute(cudaDevAttrMaxThreadsPerMultiProcessor) / static_cast<int>(blockSize))
        return OccupancyLimit::Threads;
    if (blocks == deviceAttribute(cudaDevAttrMaxBlocksPerMultiprocessor))
        return OccupancyLimit::Blocks;
    constexpr int grain = 256; // shared memory is handed out in pieces of at most this
    const int taken = static_cast<int>(sharedBytes) + deviceAttribute(cudaDevAttrReservedSharedMemoryPerBlock);
    const bool hasSharedForMore = (blocks + 1) * ((taken + grain - 1) / grain * grain)
        <= deviceAttribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
    return hasSharedForMore ? OccupancyLimit::Registers : OccupancyLimit::SharedMemory;
}

// Reports how many blocks of each size fit on a multiprocessor.
template <typename... Parameters>
void surveyOccupancy(const char* series, void (*kernel)(Parameters...), LaunchShape shape = {})
{
    cudaFuncAttributes attributes{};
    if (cudaFuncGetAttributes(&attributes, kernel) != cudaSuccess) {
        cudaGetLastError(); // its launch will fail too, and say why
        return;
    }
    Occupancy occupancy{series, attributes.numRegs, shape.fixedBlockSize, {}};
    for (int threads = 32; threads <= attributes.maxThreadsPerBlock; threads += 32) {
        const auto blockSize = static_cast<unsigned>(threads);
        const std::size_t dynamicBytes = shape.dynamicSharedBytesPerThread * blockSize;
        const std::size_t sharedBytes = attributes.sharedSizeBytes + dynamicBytes;
        int blocks = 0;
        CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, dynamicBytes));
        occupancy.curve.push_back({blockSize, sharedBytes, blocks, limitOf(blocks, blockSize, sharedBytes)});
    }
    reportOccupancy(occupancy);
}

// As many blocks of this kernel as the whole GPU holds at once.
template <typename... Parameters>
[[nodiscard]] unsigned residentBlocks(void (*kernel)(Parameters...), unsigned blockSize)
{
    int blocks = 0;
    CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, static_cast<int>(blockSize), 0));
    return static_cast<unsigned>(std::max(blocks, 1) * deviceAttribute(cudaDevAttrMultiProcessorCount));
}

} // namespace bench
