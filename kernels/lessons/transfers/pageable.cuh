// SPDX-License-Identifier: MIT
#pragma once

namespace transfers {

// Ordinary memory, from new or malloc. The system may move its pages at any time, so the GPU
// cannot be told where they are: the driver first copies each piece into a pinned buffer of its own.
void upload(const Byte* host, Byte* gpu, std::size_t bytes)
{
    CUDA_CHECK(cudaMemcpy(gpu, host, bytes, cudaMemcpyHostToDevice));
}

void download(const Byte* gpu, Byte* host, std::size_t bytes)
{
    CUDA_CHECK(cudaMemcpy(host, gpu, bytes, cudaMemcpyDeviceToHost));
}

} // namespace transfers
