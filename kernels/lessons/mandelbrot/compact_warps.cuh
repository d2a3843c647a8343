// SPDX-License-Identifier: MIT
#pragma once

namespace mandelbrot {

// The same kernel, but a warp is 8 × 4 pixels. Those lie closer together, so their counts differ less, and fewer
// threads stand idle while the slowest one finishes.
void launchCompactWarps(Task<float> task, unsigned blockSize)
{
    const dim3 block(8, blockSize / 8);
    const dim3 grid(bench::blocksFor(task.side, block.x), bench::blocksFor(task.side, block.y));
    countTextbook<<<grid, block>>>(task);
}

} // namespace mandelbrot
