// Sums in one launch: each block publishes its part behind a fence, and the last to finish adds them.
#include <cstdio>
__device__ unsigned finished = 0;
__global__ void sum(volatile int* parts, int* total)
{
    __shared__ int mine;
    __shared__ bool last;
    if (threadIdx.x == 0) mine = 0;
    __syncthreads();
    atomicAdd(&mine, (int)(blockIdx.x * blockDim.x + threadIdx.x));
    __syncthreads();
    if (threadIdx.x == 0) {
        parts[blockIdx.x] = mine;
        __threadfence();
        last = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
        __threadfence();
    }
    __syncthreads();
    if (last && threadIdx.x < gridDim.x) atomicAdd(total, parts[threadIdx.x]);
}
int main()
{
    int *parts, *total, got = 0;
    cudaMalloc(&parts, 40 * sizeof(int));
    cudaMalloc(&total, sizeof(int));
    cudaMemset(total, 0, sizeof(int));
    for (int run = 0; run < 2; run++) sum<<<40, 128>>>(parts, total);
    cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost);
    printf("%d\n", got);
    return got != 5120 * 5119;
}
