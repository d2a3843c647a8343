// The reduction of older books. It counts on a warp running in lockstep, which has not been promised since Volta.
#include "check.h"

__device__ void sumLastWarp(volatile int* partial, int i)
{
    partial[i] += partial[i + 32];
    partial[i] += partial[i + 16];
    partial[i] += partial[i + 8];
    partial[i] += partial[i + 4];
    partial[i] += partial[i + 2];
    partial[i] += partial[i + 1];
}

__global__ void sum(const int* values, int* totals)
{
    __shared__ int partial[128];
    const int i = threadIdx.x;
    partial[i] = values[blockIdx.x * 128 + i];
    __syncthreads();
    if (i < 64)
        partial[i] += partial[i + 64];
    __syncthreads();
    if (i < 32)
        sumLastWarp(partial, i);
    if (i == 0)
        totals[blockIdx.x] = partial[0];
}

int main()
{
    DeviceArray<int> values(4 * 128, [](int i) { return i; }), totals(4);
    sum<<<4, 128>>>(values, totals);
    totals.expect("totals", [](int block) { return 8128 + 16384 * block; });
}
