// SPDX-License-Identifier: MIT
#pragma once

namespace matmul {

// One thread makes one element, from a whole row and a whole column:
// two loads from global memory for every multiply-add.
__global__ void multiplyTextbook(const float* a, const float* b, float* c, unsigned side)
{
    const unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    const unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= side || column >= side)
        return;
    float sum = 0;
    for (unsigned k = 0; k < side; ++k)
        sum += a[row * side + k] * b[k * side + column];
    c[row * side + column] = sum;
}

void launchTextbook(Task task, dim3 block)
{
    bench::skipPastWatchdog(task.side, 4096);
    const dim3 grid(bench::blocksFor(task.side, block.x), bench::blocksFor(task.side, block.y));
    multiplyTextbook<<<grid, block>>>(task.a, task.b, task.c, task.side);
}

} // namespace matmul
