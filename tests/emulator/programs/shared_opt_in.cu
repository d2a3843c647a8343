#include "check.h"

constexpr int words = 16 * 1024;

__global__ void fillAndSum(int* totals)
{
    extern __shared__ int large[];
    for (int i = threadIdx.x; i < words; i += blockDim.x)
        large[i] = 1;
    __syncthreads();
    for (int i = threadIdx.x; i < words; i += blockDim.x)
        totals[threadIdx.x] += large[words - 1 - i];
}

int main()
{
    DeviceArray<int> totals(128);
    const int bytes = words * sizeof(int);
    fillAndSum<<<1, 128, bytes>>>(totals);
    printf("64 KiB unasked: %s\n", cudaGetErrorName(cudaGetLastError()));
    totals.expectAll("not run", 0);

    CHECK(cudaFuncSetAttribute(fillAndSum, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
    fillAndSum<<<1, 128, bytes>>>(totals);
    totals.expectAll("opted in", words / 128);

    EXPECT(cudaFuncSetAttribute(fillAndSum, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20)
        == cudaErrorInvalidValue);
}
