// SPDX-License-Identifier: MIT
#pragma once

#include "shared_tiles.cuh"

namespace matmul {

constexpr unsigned registerTile = 64;

// The same reuse, one level down: a thread keeps 4 × 4 sums in registers,
// so 8 loads from shared memory feed 16 multiply-adds.
__global__ void multiplyRegisterTiles(const float* a, const float* b, float* c, unsigned side)
{
    __shared__ float tileOfA[registerTile][16], tileOfB[16][registerTile];
    const unsigned row = blockIdx.y * registerTile + threadIdx.y;
    const unsigned column = blockIdx.x * registerTile + threadIdx.x;
    float sums[4][4] = {};
    for (unsigned first = 0; first < side; first += 16) {
        for (unsigned i = 0; i < registerTile; i += 16) {
            tileOfA[threadIdx.y + i][threadIdx.x] = elementOf(a, side, row + i, first + threadIdx.x);
            tileOfB[threadIdx.y][threadIdx.x + i] = elementOf(b, side, first + threadIdx.y, column + i);
        }
        __syncthreads();
        for (unsigned k = 0; k < 16; ++k)
            for (unsigned y = 0; y < 4; ++y)
                for (unsigned x = 0; x < 4; ++x)
                    sums[y][x] += tileOfA[threadIdx.y + 16 * y][k] * tileOfB[k][threadIdx.x + 16 * x];
        __syncthreads();
    }
    for (unsigned y = 0; y < 4; ++y)
        for (unsigned x = 0; x < 4; ++x)
            if (row + 16 * y < side && column + 16 * x < side)
                c[(row + 16 * y) * side + column + 16 * x] = sums[y][x];
}

void launchRegisterTiles(Task task)
{
    const dim3 grid(bench::blocksFor(task.side, registerTile), bench::blocksFor(task.side, registerTile));
    multiplyRegisterTiles<<<grid, dim3(16, 16)>>>(task.a, task.b, task.c, task.side);
}

} // namespace matmul
