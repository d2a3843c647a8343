// SPDX-License-Identifier: MIT
#include "kernels.cuh"

namespace vector_add {

// Each thread moves 16 bytes per instruction, so four times as many bytes
// are on their way at once: enough to keep the memory busy.
// The arrays must be 16-byte aligned, as cudaMalloc's are.
__global__ void addTuned(const float* a, const float* b, float* sum, std::size_t count)
{
    const std::size_t quad = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (quad < count / 4) {
        const float4 x = reinterpret_cast<const float4*>(a)[quad];
        const float4 y = reinterpret_cast<const float4*>(b)[quad];
        reinterpret_cast<float4*>(sum)[quad] = {x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w};
    } else { // one thread takes the last one to three elements
        for (std::size_t i = 4 * quad; i < count; ++i)
            sum[i] = a[i] + b[i];
    }
}

void launchTuned(Vectors gpu, unsigned blockSize, cudaStream_t stream)
{
    const unsigned blocks = bench::blocksFor((gpu.count + 3) / 4, blockSize);
    addTuned<<<blocks, blockSize, 0, stream>>>(gpu.a, gpu.b, gpu.sum, gpu.count);
}

} // namespace vector_add
