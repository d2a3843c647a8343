// SPDX-License-Identifier: MIT
#pragma once

namespace transpose {

// A block turns a 32 × 32 tile round in shared memory, so it reads rows and also writes rows.
__global__ void transposePadded(const float* in, float* out, std::size_t side)
{
    // One spare float in each row moves the next row on by a bank, so a column spans all 32.
    __shared__ float tile[32][33];
    const std::size_t top = blockIdx.y * 32, left = blockIdx.x * 32;

    for (unsigned y = threadIdx.y; y < 32; y += blockDim.y)
        if (top + y < side && left + threadIdx.x < side)
            tile[y][threadIdx.x] = in[(top + y) * side + left + threadIdx.x];
    __syncthreads();
    for (unsigned y = threadIdx.y; y < 32; y += blockDim.y)
        if (left + y < side && top + threadIdx.x < side)
            out[(left + y) * side + top + threadIdx.x] = tile[threadIdx.x][y];
}

void launchPadded(Task task, dim3 block)
{
    const dim3 grid(bench::blocksFor(task.side, 32), bench::blocksFor(task.side, 32));
    transposePadded<<<grid, block>>>(task.in, task.out, task.side);
}

} // namespace transpose
