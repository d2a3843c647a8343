// SPDX-License-Identifier: MIT
#pragma once

namespace matmul {

constexpr unsigned sharedTile = 32;

// Outside the matrix lie zeros, which add nothing.
__device__ float elementOf(const float* matrix, unsigned side, unsigned row, unsigned column)
{
    return row < side && column < side ? matrix[row * side + column] : 0;
}

// A block loads a tile of a and of b into shared memory once, and uses each value 32 times.
__global__ void multiplySharedTiles(const float* a, const float* b, float* c, unsigned side)
{
    __shared__ float tileOfA[sharedTile][sharedTile], tileOfB[sharedTile][sharedTile];
    const unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    const unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (unsigned first = 0; first < side; first += sharedTile) {
        tileOfA[threadIdx.y][threadIdx.x] = elementOf(a, side, row, first + threadIdx.x);
        tileOfB[threadIdx.y][threadIdx.x] = elementOf(b, side, first + threadIdx.y, column);
        __syncthreads();
        for (unsigned k = 0; k < sharedTile; ++k)
            sum += tileOfA[threadIdx.y][k] * tileOfB[k][threadIdx.x];
        __syncthreads();
    }
    if (row < side && column < side)
        c[row * side + column] = sum;
}

void launchSharedTiles(Task task)
{
    bench::skipPastWatchdog(task.side, 4096);
    const dim3 grid(bench::blocksFor(task.side, sharedTile), bench::blocksFor(task.side, sharedTile));
    multiplySharedTiles<<<grid, dim3(sharedTile, sharedTile)>>>(task.a, task.b, task.c, task.side);
}

} // namespace matmul
