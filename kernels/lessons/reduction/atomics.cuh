// SPDX-License-Identifier: MIT
#pragma once

namespace reduction {

// Every thread adds its value to the one sum. A plain += would lose updates, and an atomic
// loses none; but atomics on one address take turns, so the whole GPU stands in one queue.
__global__ void sumByAtomics(const float* values, std::size_t count, float* sum)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count)
        atomicAdd(sum, values[i]);
}

void launchAtomics(Task task, unsigned blockSize)
{
    bench::skipPastWatchdog(task.count, 1 << 27);
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    sumByAtomics<<<blocks, blockSize>>>(task.values, task.count, task.sum);
}

} // namespace reduction
