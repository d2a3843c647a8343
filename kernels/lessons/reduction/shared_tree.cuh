// SPDX-License-Identifier: MIT
#pragma once

namespace reduction {

// A block adds up its own values in shared memory, pair by pair, and makes one atomic.
__global__ void sumBySharedTree(const float* values, std::size_t count, float* sum)
{
    extern __shared__ float partial[];
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    partial[threadIdx.x] = i < count ? values[i] : 0;
    __syncthreads();

    // Threads 0, 2, 4… work, then 0, 4, 8…: every warp runs on, with most of its lanes idle.
    for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
        if (threadIdx.x % (2 * gap) == 0 && threadIdx.x + gap < blockDim.x)
            partial[threadIdx.x] += partial[threadIdx.x + gap];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        atomicAdd(sum, partial[0]);
}

void launchSharedTree(Task task, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    sumBySharedTree<<<blocks, blockSize, blockSize * sizeof(float)>>>(task.values, task.count, task.sum);
}

} // namespace reduction
