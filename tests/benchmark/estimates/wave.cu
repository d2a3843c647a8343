// One step of the wave equation in three dimensions.

#include "measure.h"

__device__ float advance(const float* now, const float* before, int i, int n)
{
    float around = now[i - 1] + now[i + 1] + now[i - n] + now[i + n] + now[i - n * n] + now[i + n * n];
    return 2 * now[i] - before[i] + 0.1f * (around - 6 * now[i]);
}

template <bool XIsSlowest>
__global__ void cells(const float* now, const float* before, float* next, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x > 0 && x < n - 1 && y > 0 && y < n - 1 && z > 0 && z < n - 1) {
        int i = XIsSlowest ? (x * n + y) * n + z : (z * n + y) * n + x;
        next[i] = advance(now, before, i, n);
    }
}

__global__ void pencils(
    const float* __restrict__ now, const float* __restrict__ before, float* __restrict__ next, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x > 0 && x < n - 1 && y > 0 && y < n - 1)
        for (int z = 1; z < n - 1; ++z)
            next[(z * n + y) * n + x] = advance(now, before, (z * n + y) * n + x, n);
}

int main()
{
    const int n = 224;
    float* now = uploadRandom(n * n * n);
    float* before = uploadRandom(n * n * n);
    float* next = allocate<float>(n * n * n);
    const dim3 grid(n / 32, n / 4, n / 2), block(32, 4, 2);
    measure("wave", "cells", [&] { cells<false><<<grid, block>>>(now, before, next, n); });
    measure("wave", "x-slowest", [&] { cells<true><<<grid, block>>>(now, before, next, n); });
    measure("wave", "pencils", [&] { pencils<<<dim3(n / 32, n / 8), dim3(32, 8)>>>(now, before, next, n); });
}
