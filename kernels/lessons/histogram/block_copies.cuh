// SPDX-License-Identifier: MIT
#pragma once

namespace histogram {

// Each block counts into a private copy in shared memory, and adds that to the result once.
__global__ void countInBlockCopies(const std::uint8_t* bytes, std::size_t count, unsigned* bins)
{
    __shared__ unsigned own[binCount];
    for (unsigned i = threadIdx.x; i < binCount; i += blockDim.x)
        own[i] = 0;
    __syncthreads();

    const std::size_t first = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    for (std::size_t i = first; i < count; i += gridDim.x * blockDim.x)
        atomicAdd(&own[bytes[i]], 1U);
    __syncthreads();

    for (unsigned bin = threadIdx.x; bin < binCount; bin += blockDim.x)
        atomicAdd(&bins[bin], own[bin]);
}

void launchBlockCopies(Task task, unsigned blockSize)
{
    // No more blocks than the GPU holds at once, since each one costs a copy.
    const unsigned blocks
        = std::min(bench::blocksFor(task.count, blockSize), bench::residentBlocks(countInBlockCopies, blockSize));
    countInBlockCopies<<<blocks, blockSize>>>(task.bytes, task.count, task.bins);
}

} // namespace histogram
