// SPDX-License-Identifier: MIT
#pragma once

namespace histogram {

// Each block counts into a private copy in shared memory, and adds that to the result once.
__global__ void countWithWideLoads(const std::uint8_t* bytes, std::size_t count, unsigned* bins)
{
    __shared__ unsigned own[binCount];
    for (unsigned i = threadIdx.x; i < binCount; i += blockDim.x)
        own[i] = 0;
    __syncthreads();

    const std::size_t first = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    // A byte for each load leaves the memory idle most of the time. This takes 16.
    for (std::size_t i = first; i < count / 16; i += gridDim.x * blockDim.x) {
        const uint4 quad = reinterpret_cast<const uint4*>(bytes)[i];
        const unsigned words[] = {quad.x, quad.y, quad.z, quad.w};
        for (const unsigned word : words)
            for (unsigned shift = 0; shift < 32; shift += 8)
                atomicAdd(&own[word >> shift & 255], 1U);
    }
    if (first < count % 16) // the last few
        atomicAdd(&own[bytes[count - 1 - first]], 1U);
    __syncthreads();

    for (unsigned bin = threadIdx.x; bin < binCount; bin += blockDim.x)
        atomicAdd(&bins[bin], own[bin]);
}

void launchWideLoads(Task task, unsigned blockSize)
{
    // No more blocks than the GPU holds at once, since each one costs a copy.
    const unsigned blocks
        = std::min(bench::blocksFor(task.count, 16 * blockSize), bench::residentBlocks(countWithWideLoads, blockSize));
    countWithWideLoads<<<blocks, blockSize>>>(task.bytes, task.count, task.bins);
}

} // namespace histogram
