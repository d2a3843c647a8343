#include "check.h"

__global__ void sumEachWarp(int* totals)
{
    __shared__ int partial[128];
    const int lane = threadIdx.x % 32;
    partial[threadIdx.x] = threadIdx.x;
    for (int half = 16; half > 0; half /= 2) {
        __syncwarp();
        if (lane < half)
            partial[threadIdx.x] += partial[threadIdx.x + half];
    }
    if (lane == 0)
        totals[threadIdx.x / 32] = partial[threadIdx.x];
}

__global__ void swapInPairs(int* values)
{
    __shared__ int staged[32];
    staged[threadIdx.x] = threadIdx.x;
    __syncwarp(3u << (threadIdx.x & ~1));
    values[threadIdx.x] = staged[threadIdx.x ^ 1];
}

int main()
{
    DeviceArray<int> totals(4), values(32);
    sumEachWarp<<<1, 128>>>(totals);
    totals.expect("warp totals", [](int warp) { return 496 + 1024 * warp; });
    swapInPairs<<<1, 32>>>(values);
    values.expect("pairs", [](int i) { return i ^ 1; });
}
