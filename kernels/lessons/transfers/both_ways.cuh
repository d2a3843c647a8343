// SPDX-License-Identifier: MIT
#pragma once

namespace transfers {

// The link has separate lanes for each direction. With pinned memory and two streams,
// an upload and a download run at the same time, if the card has two copy engines.
class BothWays {
public:
    void copy(const Byte* hostFrom, Byte* gpuTo, const Byte* gpuFrom, Byte* hostTo, std::size_t bytes)
    {
        CUDA_CHECK(cudaMemcpyAsync(gpuTo, hostFrom, bytes, cudaMemcpyHostToDevice, m_up));
        CUDA_CHECK(cudaMemcpyAsync(hostTo, gpuFrom, bytes, cudaMemcpyDeviceToHost, m_down));
        CUDA_CHECK(cudaStreamSynchronize(m_up));
        CUDA_CHECK(cudaStreamSynchronize(m_down));
    }

private:
    bench::Stream m_up;
    bench::Stream m_down;
};

} // namespace transfers
