// SPDX-License-Identifier: MIT
#pragma once

namespace streams {

// More chunks overlap more of the work, but each one costs the host three calls.
constexpr std::size_t chunkCount = 8;
using Streams = std::array<bench::Stream, 4>;

// A stream keeps a chunk's upload, kernel and download in order, and different streams may overlap.
// So while one chunk goes up, the one before is hashed, and the one before that comes down.
void queueChunks(Task task, const Streams& streams)
{
    const std::size_t length = (task.count + chunkCount - 1) / chunkCount;
    for (std::size_t i = 0; i * length < task.count; ++i) {
        const Task chunk = task.part(i * length, length);
        cudaStream_t stream = streams[i % streams.size()];
        CUDA_CHECK(cudaMemcpyAsync(chunk.gpuKeys, chunk.keys, chunk.bytes(), cudaMemcpyHostToDevice, stream));
        launchHash(chunk, stream);
        CUDA_CHECK(cudaMemcpyAsync(chunk.hashes, chunk.gpuHashes, chunk.bytes(), cudaMemcpyDeviceToHost, stream));
    }
}

void runInChunks(Task task, const Streams& streams)
{
    queueChunks(task, streams);
    CUDA_CHECK(cudaDeviceSynchronize()); // those calls only queued the work
}

} // namespace streams
