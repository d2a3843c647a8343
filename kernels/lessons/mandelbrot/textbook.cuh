// SPDX-License-Identifier: MIT
#pragma once

namespace mandelbrot {

// A thread for each pixel, and a warp is 32 pixels of one row. Its threads share one instruction at a time, so the
// whole warp loops for as long as its slowest pixel does.
__global__ void countTextbook(Task<float> task)
{
    const unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    if (column >= task.side || row >= task.side)
        return;
    const Orbit<float> c = pointAt(task, column, row);
    Orbit<float> z{0, 0};
    unsigned count = 0;
    for (; count < task.limit && z.isInside(); ++count)
        z = z.next(c);
    task.counts[row * task.side + column] = count;
}

void launchTextbook(Task<float> task, unsigned blockSize)
{
    const dim3 block(32, blockSize / 32);
    const dim3 grid(bench::blocksFor(task.side, block.x), bench::blocksFor(task.side, block.y));
    countTextbook<<<grid, block>>>(task);
}

} // namespace mandelbrot
