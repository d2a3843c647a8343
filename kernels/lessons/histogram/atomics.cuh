// SPDX-License-Identifier: MIT
#pragma once

namespace histogram {

// Every thread adds 1 to its byte's bin. The whole GPU contends for 256 counters,
// and with skewed data nearly all of it for one.
__global__ void countByAtomics(const std::uint8_t* bytes, std::size_t count, unsigned* bins)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count)
        atomicAdd(&bins[bytes[i]], 1U);
}

void launchAtomics(Task task, unsigned blockSize)
{
    bench::skipPastWatchdog(task.count, 1 << 28);
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    countByAtomics<<<blocks, blockSize>>>(task.bytes, task.count, task.bins);
}

} // namespace histogram
