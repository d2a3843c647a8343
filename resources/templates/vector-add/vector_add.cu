#include "cuda_check.h"
#include "vector_add.h"

// The kernel. Every thread runs it once, and adds one pair.
__global__ void add(const float* a, const float* b, float* sum, std::size_t count)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count) // the last block may reach past the end
        sum[i] = a[i] + b[i];
}

void addOnGpu(const float* a, const float* b, float* sum, std::size_t count)
{
    // The GPU has memory of its own. Sizes are in bytes.
    const std::size_t bytes = count * sizeof(float);
    float* gpuA = nullptr;
    float* gpuB = nullptr;
    float* gpuSum = nullptr;
    CUDA_CHECK(cudaMalloc(&gpuA, bytes));
    CUDA_CHECK(cudaMalloc(&gpuB, bytes));
    CUDA_CHECK(cudaMalloc(&gpuSum, bytes));
    CUDA_CHECK(cudaMemcpy(gpuA, a, bytes, cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(gpuB, b, bytes, cudaMemcpyHostToDevice));

    const unsigned threadsPerBlock = 256;
    const auto blocks = static_cast<unsigned>((count + threadsPerBlock - 1) / threadsPerBlock); // rounded up
    add<<<blocks, threadsPerBlock>>>(gpuA, gpuB, gpuSum, count);
    CUDA_CHECK(cudaGetLastError()); // did it start?
    CUDA_CHECK(cudaDeviceSynchronize()); // did it finish?

    CUDA_CHECK(cudaMemcpy(sum, gpuSum, bytes, cudaMemcpyDeviceToHost));
    CUDA_CHECK(cudaFree(gpuA));
    CUDA_CHECK(cudaFree(gpuB));
    CUDA_CHECK(cudaFree(gpuSum));
}
