// Each program here shows the Finding that it is named after. With an argument, it follows that Finding's advice.
#pragma once

#include <chrono>
#include <cstdio>
#include <vector>

void work(bool isMended);

// Takes the same time on each element, in proportion to `rounds`.
__global__ void smooth(float* values, int count, int rounds)
{
    const int threads = gridDim.x * blockDim.x;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += threads) {
        float value = values[i];
        for (int round = 0; round < rounds; ++round)
            value = 0.5F * value + 1.0F;
        values[i] = value;
    }
}

inline void launchSmooth(float* values, int count, int rounds, cudaStream_t stream = nullptr)
{
    smooth<<<(count + 255) / 256, 256, 0, stream>>>(values, count, rounds);
}

inline float* onDevice(int count)
{
    float* values = nullptr;
    cudaMalloc(&values, count * sizeof(float));
    cudaMemset(values, 0, count * sizeof(float));
    return values;
}

inline float* pinned(int count)
{
    float* values = nullptr;
    cudaMallocHost(&values, count * sizeof(float));
    return values;
}

// Prints the seconds that the work took, with its allocations and without CUDA's start.
int main(int argc, char**)
{
    cudaFree(nullptr);
    const auto start = std::chrono::steady_clock::now();
    work(argc > 1);
    cudaDeviceSynchronize();
    std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
