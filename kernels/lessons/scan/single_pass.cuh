// SPDX-License-Identifier: MIT
#pragma once

#include "look_back.cuh"
#include "warp_part.cuh"

namespace scan {

// Before it writes, a tile learns the sum of the tiles before it. So the data is read and written only once.
__global__ void __launch_bounds__(largeBlock, 3) scanInOnePass(Task task, Status* statuses, Status* nextTile)
{
    __shared__ unsigned warps[32];
    // Blocks may start in any order. Drawing a ticket makes sure that a tile waits only for ones that are running.
    __shared__ unsigned tile;
    if (threadIdx.x == 0)
        tile = static_cast<unsigned>(atomicAdd(nextTile, 1ULL));
    __syncthreads();
    const WarpPart part(task, tile);
    const unsigned total = part.total();
    if (threadIdx.x % 32 == 0)
        warps[threadIdx.x / 32] = total;
    __syncthreads();

    if (threadIdx.x < 32) {
        const unsigned own = threadIdx.x < largeBlock / 32 ? warps[threadIdx.x] : 0;
        const unsigned upToOwn = scanOfWarp(own);
        const unsigned before = lookBack(statuses, tile, __shfl_sync(allLanes, upToOwn, 31));
        warps[threadIdx.x] = before + upToOwn - own;
    }
    __syncthreads();
    part.writeSums(warps[threadIdx.x / 32]);
}

void launchSinglePass(Task task, Status* statuses)
{
    const unsigned tiles = bench::blocksFor(task.count, largeTile);
    CUDA_CHECK(cudaMemsetAsync(statuses, 0, (tiles + 1) * sizeof(Status)));
    scanInOnePass<<<tiles, largeBlock>>>(task, statuses, statuses + tiles);
}

} // namespace scan
