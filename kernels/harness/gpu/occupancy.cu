// SPDX-License-Identifier: MIT
#include "harness/events.h"
#include "harness/gpu/checked_call.cuh"
#include "harness/gpu/survey.cuh"

#include <algorithm>

namespace bench {
namespace {

// CUDA says how many blocks fit. This says which resource ran out, by how many each would allow alone.
OccupancyLimit limitOf(int blocks, unsigned blockSize, std::size_t sharedBytes)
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

} // namespace

void surveyOccupancy(const std::string& series, const void* kernel, LaunchShape shape)
{
    cudaFuncAttributes attributes{};
    if (cudaFuncGetAttributes(&attributes, kernel) != cudaSuccess) {
        cudaGetLastError(); // it is no kernel, and the next launch must not be blamed for that
        return;
    }
    Occupancy occupancy{series, attributes.numRegs, attributes.localSizeBytes, shape.fixedBlockSize, {}};
    for (int threads = 32; threads < attributes.maxThreadsPerBlock + 32; threads += 32) {
        const auto blockSize = static_cast<unsigned>(threads);
        const std::size_t dynamicBytes = shape.dynamicSharedBytes + shape.dynamicSharedBytesPerThread * blockSize;
        const std::size_t sharedBytes = attributes.sharedSizeBytes + dynamicBytes;
        int blocks = 0;
        CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(
            &blocks, kernel, std::min(threads, attributes.maxThreadsPerBlock), dynamicBytes));
        occupancy.curve.push_back({blockSize, sharedBytes, blocks, limitOf(blocks, blockSize, sharedBytes)});
    }
    reportOccupancy(occupancy);
}

} // namespace bench
