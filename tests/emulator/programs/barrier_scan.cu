#include "check.h"

__device__ int scanBlock(int value)
{
    __shared__ int buffers[2][256];
    int current = 0;
    buffers[current][threadIdx.x] = value;
    __syncthreads();
    for (int distance = 1; distance < blockDim.x; distance *= 2) {
        const int earlier = threadIdx.x >= distance ? buffers[current][threadIdx.x - distance] : 0;
        buffers[1 - current][threadIdx.x] = buffers[current][threadIdx.x] + earlier;
        current = 1 - current;
        __syncthreads();
    }
    return buffers[current][threadIdx.x];
}

// Only odd blocks reach a barrier.
__global__ void scanOddBlocks(int* values)
{
    int& value = values[blockIdx.x * blockDim.x + threadIdx.x];
    if (blockIdx.x % 2)
        value = scanBlock(value);
}

// A barrier orders a block's global accesses too.
__global__ void rotateGlobal(int* values)
{
    const int next = values[(threadIdx.x + 1) % blockDim.x];
    __syncthreads();
    values[threadIdx.x] = next;
}

int main()
{
    DeviceArray<int> values(4 * 200, [](int) { return 1; }), ring(100, [](int i) { return i; });
    scanOddBlocks<<<4, 200>>>(values);
    values.expect("scan", [](int i) { return i / 200 % 2 ? i % 200 + 1 : 1; });
    rotateGlobal<<<1, 100>>>(ring);
    ring.expect("rotated", [](int i) { return (i + 1) % 100; });
}
