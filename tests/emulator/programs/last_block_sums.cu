// Each block publishes its sum behind a fence, and the last to finish adds them up.
#include "check.h"

__device__ unsigned finishedBlocks = 0;

__global__ void sum(const int* values, int* partials, int* total)
{
    __shared__ int blockSum;
    __shared__ bool isLast;
    if (threadIdx.x == 0)
        blockSum = 0;
    __syncthreads();
    atomicAdd(&blockSum, values[blockIdx.x * blockDim.x + threadIdx.x]);
    __syncthreads();

    if (threadIdx.x == 0) {
        partials[blockIdx.x] = blockSum;
        __threadfence();
        isLast = atomicInc(&finishedBlocks, gridDim.x - 1) == gridDim.x - 1;
        __threadfence();
    }
    __syncthreads();
    if (isLast && threadIdx.x < gridDim.x)
        atomicAdd(total, partials[threadIdx.x]);
}

int main()
{
    DeviceArray<int> values(20 * 64, [](int i) { return i; }), partials(20), total(1);
    sum<<<20, 64>>>(values, partials, total);
    total.expectAll("first launch", 1279 * 640);
    sum<<<20, 64>>>(values, partials, total);
    total.expectAll("second launch", 1279 * 1280);
}
