// SPDX-License-Identifier: MIT
#pragma once

#include "passes.cuh"

namespace scan {

// Hillis and Steele's scan: add the neighbour 1 back, then 2 back, then 4. It takes few rounds,
// but every thread adds in each of them: n log n additions, where a CPU makes n.
__global__ void scanByDoubling(Task task, unsigned* totals)
{
    extern __shared__ unsigned sums[];
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    unsigned sum = i < task.count ? task.values[i] : 0;

    for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
        sums[threadIdx.x] = sum;
        __syncthreads();
        if (threadIdx.x >= gap)
            sum += sums[threadIdx.x - gap];
        __syncthreads();
    }

    if (i < task.count)
        task.sums[i] = sum;
    if (threadIdx.x == blockDim.x - 1)
        totals[blockIdx.x] = sum;
}

void launchDoubling(Task whole, unsigned* scratch, unsigned blockSize)
{
    scanInPasses(whole, scratch, blockSize, [blockSize](Task task, unsigned* totals, unsigned tiles) {
        scanByDoubling<<<tiles, blockSize, blockSize * sizeof(unsigned)>>>(task, totals);
    });
}

} // namespace scan
