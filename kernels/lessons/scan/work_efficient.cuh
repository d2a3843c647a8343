// SPDX-License-Identifier: MIT
#pragma once

#include "passes.cuh"

namespace scan {

constexpr unsigned treeTile = 1024, treeRun = 8;

// A gap after every 32 words keeps the tree's strides from meeting in one bank.
__device__ unsigned& at(unsigned* sums, unsigned index)
{
    return sums[index + index / 32];
}

// Brent and Kung's scan: add up a tree, then hand its totals back down. It makes only
// 2n additions, so a few threads can take a large tile.
__global__ void scanByTree(Task task, unsigned* totals)
{
    __shared__ unsigned sums[treeTile + treeTile / 32];
    constexpr unsigned threads = treeTile / treeRun;
    const std::size_t first = std::size_t{blockIdx.x} * treeTile;
    for (unsigned run = 0, i = threadIdx.x; run < treeRun; ++run, i += threads)
        at(sums, i) = first + i < task.count ? task.values[first + i] : 0;
    __syncthreads();

    for (unsigned gap = 1; gap < treeTile; gap *= 2) {
        for (unsigned i = 2 * gap * (threadIdx.x + 1) - 1; i < treeTile; i += 2 * gap * threads)
            at(sums, i) += at(sums, i - gap);
        __syncthreads();
    }
    for (unsigned gap = treeTile / 4; gap > 0; gap /= 2) {
        for (unsigned i = 2 * gap * (threadIdx.x + 1) - 1; i + gap < treeTile; i += 2 * gap * threads)
            at(sums, i + gap) += at(sums, i);
        __syncthreads();
    }

    for (unsigned run = 0, i = threadIdx.x; run < treeRun; ++run, i += threads)
        if (first + i < task.count)
            task.sums[first + i] = at(sums, i);
    if (threadIdx.x == 0)
        totals[blockIdx.x] = at(sums, treeTile - 1);
}

void launchWorkEfficient(Task whole, unsigned* scratch)
{
    scanInPasses(whole, scratch, treeTile,
        [](Task task, unsigned* totals, unsigned tiles) { scanByTree<<<tiles, treeTile / treeRun>>>(task, totals); });
}

} // namespace scan
