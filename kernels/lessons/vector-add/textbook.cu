// SPDX-License-Identifier: MIT
#include "kernels.cuh"

namespace vector_add {

// One thread adds one pair. That is 12 bytes moved for a single addition,
// so memory sets the speed and the arithmetic is free.
__global__ void addTextbook(const float* a, const float* b, float* sum, std::size_t count)
{
    // 64 bits: an int would overflow past 2^31 elements.
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count) // the last block may reach past the end
        sum[i] = a[i] + b[i];
}

void launchTextbook(Vectors gpu, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(gpu.count, blockSize);
    addTextbook<<<blocks, blockSize>>>(gpu.a, gpu.b, gpu.sum, gpu.count);
}

} // namespace vector_add
