// SPDX-License-Identifier: MIT
#include "kernels.cuh"

namespace vector_add {

// The link carries data both ways at once. So cut the vectors into chunks:
// while one chunk goes up, the one before is added and comes down.
// The whole job then takes little longer than its uploads alone.
void Pipeline::run(Vectors host, float* gpuA, float* gpuB, float* gpuSum, unsigned blockSize)
{
    // Many chunks, since nothing overlaps the last; but each copy has a fixed cost, so not tiny ones.
    const std::size_t chunk = std::max<std::size_t>(host.count / 64 / 1024 * 1024, 512 * 1024);

    for (std::size_t first = 0; first < host.count; first += chunk) {
        const std::size_t count = std::min(chunk, host.count - first);
        const std::size_t bytes = count * sizeof(float);

        CUDA_CHECK(cudaMemcpyAsync(gpuA + first, host.a + first, bytes, cudaMemcpyHostToDevice, m_uploads));
        CUDA_CHECK(cudaMemcpyAsync(gpuB + first, host.b + first, bytes, cudaMemcpyHostToDevice, m_uploads));
        m_uploaded.record(m_uploads);

        CUDA_CHECK(cudaStreamWaitEvent(m_addsAndDownloads, m_uploaded));
        launchTuned({gpuA + first, gpuB + first, gpuSum + first, count}, blockSize, m_addsAndDownloads);
        // One large download would hog the link, and hold up the uploads' requests. Small ones leave gaps.
        constexpr std::size_t piece = 64 * 1024;
        for (std::size_t at = first; at < first + count; at += piece)
            CUDA_CHECK(cudaMemcpyAsync(host.sum + at, gpuSum + at, std::min(piece, first + count - at) * sizeof(float),
                cudaMemcpyDeviceToHost, m_addsAndDownloads));
    }
}

} // namespace vector_add
