#include "check.h"

constexpr int binCount = 16;

__global__ void histogram(const unsigned char* values, int n, unsigned* bins)
{
    __shared__ unsigned blockBins[binCount];
    if (threadIdx.x < binCount)
        blockBins[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        atomicAdd_block(&blockBins[values[i]], 1);
    __syncthreads();
    if (threadIdx.x < binCount)
        atomicAdd(&bins[threadIdx.x], blockBins[threadIdx.x]);
}

int main()
{
    const int n = 5000;
    const auto valueAt = [](int i) { return i * i / 7 % binCount; };
    unsigned counts[binCount] = {};
    for (int i = 0; i < n; ++i)
        ++counts[valueAt(i)];

    DeviceArray<unsigned char> values(n, valueAt);
    DeviceArray<unsigned> bins(binCount);
    histogram<<<6, 128>>>(values, n, bins);
    bins.expect("bins", [&](int bin) { return counts[bin]; });
}
