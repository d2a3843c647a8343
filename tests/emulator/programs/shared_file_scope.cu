#include "check.h"

__shared__ int fixed[64];
extern __shared__ int sized[];

__device__ void stage()
{
    fixed[threadIdx.x] = threadIdx.x;
    sized[threadIdx.x] = 100 * blockIdx.x;
}

__global__ void rotate(int* values)
{
    stage();
    __syncthreads();
    const int next = (threadIdx.x + 1) % 64;
    values[blockIdx.x * 64 + threadIdx.x] = fixed[next] + sized[next];
}

int main()
{
    DeviceArray<int> values(8 * 64);
    rotate<<<8, 64, 64 * sizeof(int)>>>(values);
    values.expect("rotated", [](int i) { return (i + 1) % 64 + i / 64 * 100; });
}
