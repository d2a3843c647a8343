// SPDX-License-Identifier: MIT
#pragma once

namespace streams {

// Every step runs this same kernel. Only the way in which the work is queued changes.
__global__ void hashKeys(const unsigned* keys, unsigned* hashes, std::size_t count)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i >= count)
        return;
    unsigned value = keys[i];
    for (unsigned round = 0; round < rounds; ++round)
        value = (value ^ (value >> shift)) * multiplier;
    hashes[i] = value;
}

void launchHash(Task task, cudaStream_t stream = nullptr)
{
    constexpr unsigned blockSize = 256;
    const unsigned blocks = bench::blocksFor(task.count, blockSize);
    hashKeys<<<blocks, blockSize, 0, stream>>>(task.gpuKeys, task.gpuHashes, task.count);
    CUDA_CHECK(cudaGetLastError());
}

// Work in one stream takes turns: the cores idle during the copies, and the link during the kernel.
void runInOneStream(Task task)
{
    CUDA_CHECK(cudaMemcpy(task.gpuKeys, task.keys, task.bytes(), cudaMemcpyHostToDevice));
    launchHash(task);
    CUDA_CHECK(cudaMemcpy(task.hashes, task.gpuHashes, task.bytes(), cudaMemcpyDeviceToHost));
}

} // namespace streams
