// SPDX-License-Identifier: MIT
#pragma once

namespace reduction {

// A shuffle reads another lane's register: no shared memory, and no barrier. Lane 0 gets the total.
__device__ float sumOfWarp(float value)
{
    for (unsigned gap = 16; gap > 0; gap /= 2)
        value += __shfl_down_sync(0xFFFFFFFF, value, gap);
    return value;
}

// Shared memory only carries each warp's total to the first warp.
__device__ void addBlockTo(float* sum, float value)
{
    __shared__ float warpTotals[32];
    value = sumOfWarp(value);
    if (threadIdx.x % 32 == 0)
        warpTotals[threadIdx.x / 32] = value;
    __syncthreads();
    if (threadIdx.x >= 32)
        return;
    value = sumOfWarp(threadIdx.x < blockDim.x / 32 ? warpTotals[threadIdx.x] : 0);
    if (threadIdx.x == 0)
        atomicAdd(sum, value);
}

__global__ void sumByShuffles(const float* values, std::size_t count, float* sum)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    addBlockTo(sum, i < count ? values[i] : 0);
}

void launchShuffles(Task task, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    sumByShuffles<<<blocks, blockSize>>>(task.values, task.count, task.sum);
}

} // namespace reduction
