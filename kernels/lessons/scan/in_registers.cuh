// SPDX-License-Identifier: MIT
#pragma once

#include "passes.cuh"
#include "warp_part.cuh"

namespace scan {

// Each warp scans 2048 values in its registers, with shuffles. Only the warps' totals meet in shared memory.
__global__ void __launch_bounds__(largeBlock) scanInRegisters(Task task, unsigned* totals)
{
    __shared__ unsigned warps[32];
    const unsigned tile = blockIdx.x;
    const WarpPart part(task, tile);
    const unsigned total = part.total();
    if (threadIdx.x % 32 == 0)
        warps[threadIdx.x / 32] = total;
    __syncthreads();

    if (threadIdx.x < 32) {
        const unsigned own = threadIdx.x < largeBlock / 32 ? warps[threadIdx.x] : 0;
        const unsigned upToOwn = scanOfWarp(own);
        if (threadIdx.x == 31)
            totals[tile] = upToOwn;
        warps[threadIdx.x] = upToOwn - own;
    }
    __syncthreads();
    part.writeSums(warps[threadIdx.x / 32]);
}

void launchInRegisters(Task whole, unsigned* scratch)
{
    scanInPasses(whole, scratch, largeTile,
        [](Task task, unsigned* totals, unsigned tiles) { scanInRegisters<<<tiles, largeBlock>>>(task, totals); });
}

} // namespace scan
