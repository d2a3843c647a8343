// SPDX-License-Identifier: MIT
#pragma once

#include "shuffles.cuh"

namespace reduction {

constexpr unsigned quadsPerThread = 4;

// Each thread first adds 16 values by itself, from four 16-byte loads that are all on their
// way at once. That keeps the memory busy, and leaves a sixteenth of the shuffles and atomics.
__global__ void sumTuned(const float* values, std::size_t count, float* sum)
{
    const std::size_t first = std::size_t{blockIdx.x} * blockDim.x * quadsPerThread + threadIdx.x;
    float4 quads[quadsPerThread];
    for (unsigned i = 0; i < quadsPerThread; ++i) {
        const std::size_t quad = first + i * blockDim.x;
        quads[i] = quad < count / 4 ? reinterpret_cast<const float4*>(values)[quad] : float4{};
    }
    float own = 0;
    for (const float4 quad : quads)
        own += (quad.x + quad.y) + (quad.z + quad.w);
    if (first < count % 4) // the last one to three values
        own += values[count - 1 - first];
    addBlockTo(sum, own);
}

void launchTuned(Task task, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(task.count, blockSize * quadsPerThread * 4);
    sumTuned<<<blocks, blockSize>>>(task.values, task.count, task.sum);
}

} // namespace reduction
