// SPDX-License-Identifier: MIT
#pragma once

namespace histogram {

// Each of a warp's 32 lanes has its own copy, which lies in its own bank of shared memory.
// So lanes never wait for each other, whatever the data.
__global__ void countInLaneCopies(const std::uint8_t* bytes, std::size_t count, unsigned* bins)
{
    __shared__ unsigned own[binCount][32];
    const unsigned lane = threadIdx.x % 32;
    for (unsigned i = threadIdx.x; i < binCount * 32; i += blockDim.x)
        own[i / 32][lane] = 0;
    __syncthreads();

    const std::size_t first = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    // A byte for each load leaves the memory idle most of the time. This takes 16.
    for (std::size_t i = first; i < count / 16; i += gridDim.x * blockDim.x) {
        const uint4 quad = reinterpret_cast<const uint4*>(bytes)[i];
        const unsigned words[] = {quad.x, quad.y, quad.z, quad.w};
        for (const unsigned word : words)
            for (unsigned shift = 0; shift < 32; shift += 8)
                atomicAdd(&own[word >> shift & 255][lane], 1U);
    }
    if (first < count % 16) // the last few
        atomicAdd(&own[bytes[count - 1 - first]][lane], 1U);
    __syncthreads();

    for (unsigned bin = threadIdx.x; bin < binCount; bin += blockDim.x) {
        unsigned total = 0;
#pragma unroll 4 // any further takes so many registers that fewer blocks fit
        for (unsigned copy = 0; copy < 32; ++copy)
            total += own[bin][(lane + copy) % 32]; // each lane starts in another bank
        atomicAdd(&bins[bin], total);
    }
}

void launchLaneCopies(Task task, unsigned blockSize)
{
    // No more blocks than the GPU holds at once, since each one costs a copy.
    const unsigned blocks
        = std::min(bench::blocksFor(task.count, 16 * blockSize), bench::residentBlocks(countInLaneCopies, blockSize));
    countInLaneCopies<<<blocks, blockSize>>>(task.bytes, task.count, task.bins);
}

} // namespace histogram
