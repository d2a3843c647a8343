#include "gpu_add.h"

#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>
#include <vector>

// CUDA reports errors only to those who ask, so wrap every call in this.
#define CUDA_OK(call) succeeded((call), #call, __LINE__)

static bool succeeded(cudaError_t status, const char* call, int line)
{
    if (status != cudaSuccess)
        std::fprintf(stderr, "%s:%d: error: %s failed: %s (%s)\n", __FILE__, line, call, cudaGetErrorString(status),
            cudaGetErrorName(status));
    return status == cudaSuccess;
}

// The kernel. Every thread runs it once, and adds one pair.
static __global__ void addPairs(const float* a, const float* b, float* sum, size_t count)
{
    const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count) // the last block may reach past the end
        sum[i] = a[i] + b[i];
}

int addOnGpu(const float* a, const float* b, float* sum, size_t count)
{
    if (count == 0)
        return 0;
    // The GPU has memory of its own: here one piece, for all three arrays. Sizes are in bytes.
    const size_t bytes = count * sizeof(float);
    float* gpuA = nullptr;
    if (!CUDA_OK(cudaMalloc(&gpuA, 3 * bytes)))
        return 1;
    float* gpuB = gpuA + count;
    float* gpuSum = gpuB + count;

    bool ok = CUDA_OK(cudaMemcpy(gpuA, a, bytes, cudaMemcpyHostToDevice))
        && CUDA_OK(cudaMemcpy(gpuB, b, bytes, cudaMemcpyHostToDevice));
    if (ok) {
        const unsigned threadsPerBlock = 256;
        const auto blocks = static_cast<unsigned>((count + threadsPerBlock - 1) / threadsPerBlock); // rounded up
        addPairs<<<blocks, threadsPerBlock>>>(gpuA, gpuB, gpuSum, count);
        ok = CUDA_OK(cudaGetLastError()) // did it start?
            && CUDA_OK(cudaDeviceSynchronize()) // did it finish?
            && CUDA_OK(cudaMemcpy(sum, gpuSum, bytes, cudaMemcpyDeviceToHost));
    }
    return CUDA_OK(cudaFree(gpuA)) && ok ? 0 : 1;
}

int checkAddOnGpu(void)
{
    const size_t count = 100003; // no multiple of the block size
    std::vector<float> a(count), b(count), sum(count, NAN); // a sum that is never written cannot pass
    for (size_t i = 0; i < count; ++i) {
        a[i] = static_cast<float>(i);
        b[i] = static_cast<float>(i % 7 + 1);
    }
    if (addOnGpu(a.data(), b.data(), sum.data(), count) != 0)
        return 1;
    for (size_t i = 0; i < count; ++i) {
        if (sum[i] != a[i] + b[i]) { // whole numbers this small add exactly
            std::fprintf(stderr, "Wrong at %zu: the GPU gave %g, and the CPU %g.\n", i, sum[i], a[i] + b[i]);
            return 1;
        }
    }
    std::printf("All %zu sums from the GPU match the CPU's.\n", count);
    return 0;
}
