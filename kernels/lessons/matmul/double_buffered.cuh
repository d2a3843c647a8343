// SPDX-License-Identifier: MIT
#pragma once

#include "thread_tile.cuh"

namespace matmul {

// Two of everything: while one set is multiplied, the next is on its way.
template <Edges edges>
__global__ void __launch_bounds__(threads, 2) multiplyDoubleBuffered(Task task)
{
    __shared__ Slices slices[2];
    Factors factors[2];
    Fetcher<edges> fetcher(task);
    ThreadTile tile;

    int current = 0;
    fetcher.fetch(0);
    fetcher.store(slices[current]);
    __syncthreads();
    tile.read(factors[0], slices[current], 0);
    for (unsigned first = 0; first < task.side; first += depth) {
        if (first + depth < task.side)
            fetcher.fetch(first + depth); // nothing needs it until this slice is nearly done
#pragma unroll
        for (int k = 0; k < depth; ++k) {
            if (k == depth - 2)
                fetcher.store(slices[current ^ 1]);
            if (k == depth - 1) {
                current ^= 1;
                __syncthreads();
            }
            tile.read(factors[(k + 1) % 2], slices[current], (k + 1) % depth);
            tile.add(factors[k % 2]);
        }
    }
    tile.write<edges>(task);
}

void launchDoubleBuffered(Task task)
{
    const dim3 grid(bench::blocksFor(task.side, blockTile), bench::blocksFor(task.side, blockTile));
    if (task.side % blockTile == 0)
        multiplyDoubleBuffered<Edges::None><<<grid, threads>>>(task);
    else
        multiplyDoubleBuffered<Edges::Ragged><<<grid, threads>>>(task);
}

} // namespace matmul
