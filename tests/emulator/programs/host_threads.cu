#include "check.h"

#include <thread>

__global__ void rotate(int* values, int amount)
{
    __shared__ int staged[64];
    int* mine = values + blockIdx.x * 64;
    staged[threadIdx.x] = mine[threadIdx.x];
    __syncthreads();
    mine[threadIdx.x] = staged[(threadIdx.x + amount) % 64];
}

void work(int* values, int amount)
{
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    for (int round = 0; round < 10; ++round)
        rotate<<<4, 64, 0, stream>>>(values, amount);
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cudaStreamDestroy(stream));
    // Each host thread has its own last error.
    CHECK(cudaGetLastError());
    EXPECT(cudaSetDevice(-1) == cudaErrorInvalidDevice);
}

int main()
{
    DeviceArray<int> values(3 * 256, [](int i) { return i % 64; });
    std::thread workers[3];
    for (int i = 0; i < 3; ++i)
        workers[i] = std::thread(work, values + i * 256, i + 1);
    for (std::thread& worker : workers)
        worker.join();
    values.expect("rotated", [](int i) { return (i + 10 * (i / 256 + 1)) % 64; });
}
