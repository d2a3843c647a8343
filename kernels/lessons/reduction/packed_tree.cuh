// SPDX-License-Identifier: MIT
#pragma once

namespace reduction {

// A block adds up its own values in shared memory, pair by pair, and makes one atomic.
__global__ void sumByPackedTree(const float* values, std::size_t count, float* sum)
{
    extern __shared__ float partial[];
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    partial[threadIdx.x] = i < count ? values[i] : 0;
    __syncthreads();

    // The lower half takes in the upper half. The workers are neighbours, so warps do not diverge.
    for (unsigned left = blockDim.x; left > 1; left = (left + 1) / 2) {
        if (threadIdx.x < left / 2)
            partial[threadIdx.x] += partial[threadIdx.x + (left + 1) / 2];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        atomicAdd(sum, partial[0]);
}

void launchPackedTree(Task task, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    sumByPackedTree<<<blocks, blockSize, blockSize * sizeof(float)>>>(task.values, task.count, task.sum);
}

} // namespace reduction
