// SPDX-License-Identifier: MIT
#pragma once

#include "thread_tile.cuh"

namespace matmul {

// Every load takes 16 bytes, and a thread keeps 8 × 16 sums: 6 loads feed 128 multiply-adds.
template <Edges edges>
__global__ void __launch_bounds__(threads, 2) multiplyWide(Task task)
{
    __shared__ Slices slices;
    Factors factors;
    Fetcher<edges> fetcher(task);
    ThreadTile tile;

    for (unsigned first = 0; first < task.side; first += depth) {
        fetcher.fetch(first);
        fetcher.store(slices); // the arithmetic stands still until the data has come
        __syncthreads();
#pragma unroll
        for (int k = 0; k < depth; ++k) {
            tile.read(factors, slices, k);
            tile.add(factors);
        }
        __syncthreads();
    }
    tile.write<edges>(task);
}

void launchWideAccesses(Task task)
{
    const dim3 grid(bench::blocksFor(task.side, blockTile), bench::blocksFor(task.side, blockTile));
    if (task.side % blockTile == 0)
        multiplyWide<Edges::None><<<grid, threads>>>(task);
    else
        multiplyWide<Edges::Ragged><<<grid, threads>>>(task);
}

} // namespace matmul
