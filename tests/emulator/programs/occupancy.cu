#include "check.h"

__global__ void fill(int* values, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        values[i] = i;
}

int main()
{
    cudaDeviceProp card;
    CHECK(cudaGetDeviceProperties(&card, 0));
    int fullGrid = 0, threads = 0, blocks = 0, blocksWithShared = 0;
    CHECK(cudaOccupancyMaxPotentialBlockSize(&fullGrid, &threads, fill));
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill, threads, 0));
    EXPECT(threads % 32 == 0 && fullGrid == blocks * card.multiProcessorCount);
    EXPECT(blocks * threads == card.maxThreadsPerMultiProcessor);

    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill, 64, 0));
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocksWithShared, fill, 64, 40000));
    EXPECT(blocksWithShared >= 1 && blocksWithShared < blocks);

    CHECK(cudaFuncSetCacheConfig(fill, cudaFuncCachePreferL1));
    DeviceArray<int> values(3000);
    fill<<<(3000 + threads - 1) / threads, threads>>>(values, 3000);
    values.expect("filled", [](int i) { return i; });
}
