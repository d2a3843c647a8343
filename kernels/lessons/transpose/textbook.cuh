// SPDX-License-Identifier: MIT
#pragma once

namespace transpose {

// A warp reads 32 neighbours in a row, which memory serves in one go: the read is coalesced.
// But it writes them down a column, where each float costs a whole 32-byte sector.
__global__ void transposeTextbook(const float* in, float* out, std::size_t side)
{
    const std::size_t row = blockIdx.y * blockDim.y + threadIdx.y;
    const std::size_t column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < side && column < side)
        out[column * side + row] = in[row * side + column];
}

void launchTextbook(Task task, dim3 block)
{
    const dim3 grid(bench::blocksFor(task.side, block.x), bench::blocksFor(task.side, block.y));
    transposeTextbook<<<grid, block>>>(task.in, task.out, task.side);
}

} // namespace transpose
