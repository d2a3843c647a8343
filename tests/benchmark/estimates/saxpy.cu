// y = ax + y, at three sizes and with several ways to share out the elements.

#include "measure.h"

__global__ void saxpy(int n, float a, const float* x, float* y)
{
    size_t id = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (id < n)
        y[id] = a * x[id] + y[id];
}

__global__ void saxpyFourInARow(int n, float a, const float* x, float* y)
{
    int id = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
    for (int k = 0; k < 4; ++k)
        if (id + k < n)
            y[id + k] += a * x[id + k];
}

__global__ void saxpyLoop(int n, float a, const float* __restrict__ x, float* __restrict__ y)
{
    int step = blockDim.x * gridDim.x;
    for (int id = blockIdx.x * blockDim.x + threadIdx.x; id < n; id += step)
        y[id] = fmaf(a, x[id], y[id]);
}

__global__ void saxpyEveryNth(int n, int gap, float a, const float* x, float* y)
{
    int id = (blockIdx.x * blockDim.x + threadIdx.x) * gap;
    if (id < n)
        y[id] += a * x[id];
}

int main()
{
    const int n = 20000000;
    float* x = uploadRandom(n);
    float* y = uploadRandom(n);
    measure("saxpy-20M", "plain", [&] { saxpy<<<(n + 511) / 512, 512>>>(n, 2, x, y); });
    measure("saxpy-20M", "four-in-a-row", [&] { saxpyFourInARow<<<(n + 1023) / 1024, 256>>>(n, 2, x, y); });
    measure("saxpy-20M", "loop", [&] { saxpyLoop<<<132 * 16, 128>>>(n, 2, x, y); });
    measure("saxpy-20M", "loop-40-blocks", [&] { saxpyLoop<<<40, 128>>>(n, 2, x, y); });
    measure("saxpy-1M", "every-16th", [&] { saxpyEveryNth<<<4096, 256>>>(n, 16, 2, x, y); });
    measure("saxpy-1M", "plain", [&] { saxpy<<<1024, 1024>>>(1 << 20, 2, x, y); });
    measure("saxpy-1M", "a-block-each", [&] { saxpy<<<1 << 20, 1>>>(1 << 20, 2, x, y); });
    measure("saxpy-50K", "plain", [&] { saxpy<<<196, 256>>>(50000, 2, x, y); });
}
