// SPDX-License-Identifier: MIT
#include "kernels.cuh"

namespace vector_add {

// The grid fits the GPU, not the data: each thread hops on by the width of
// the grid. Any grid gives the right answer, even <<<1, 1>>>.
__global__ void addGridStride(const float* a, const float* b, float* sum, std::size_t count)
{
    const std::size_t stride = std::size_t{gridDim.x} * blockDim.x;
    for (std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < count; i += stride)
        sum[i] = a[i] + b[i];
}

void launchGridStride(Vectors gpu, unsigned blockSize)
{
    // As many threads as the GPU can hold at once.
    const auto resident = static_cast<std::size_t>(bench::deviceAttribute(cudaDevAttrMultiProcessorCount)
        * bench::deviceAttribute(cudaDevAttrMaxThreadsPerMultiProcessor));
    const unsigned blocks = bench::blocksFor(std::min(gpu.count, resident), blockSize);
    addGridStride<<<blocks, blockSize>>>(gpu.a, gpu.b, gpu.sum, gpu.count);
}

} // namespace vector_add
