#include "cases.h"

#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

using Reduce = cub::BlockReduce<int, 64>;
using Scan = cub::BlockScan<int, 64>;

__global__ void sumTwice(int* sums, bool waits)
{
    __shared__ Reduce::TempStorage storage;
    const int first = Reduce(storage).Sum(threadIdx.x); // reusedStorage also
    if (waits)
        __syncthreads();
    const int second = Reduce(storage).Sum(1); // reusedStorage finds shared-race (storage)
    if (threadIdx.x == 0)
        *sums = first + second;
}

void reusedStorage()
{
    sumTwice<<<1, 64>>>(zeros(1), false);
}

void reusedAfterBarrier()
{
    sumTwice<<<1, 64>>>(zeros(1), true); // reusedAfterBarrier passes
}

__global__ void scanOnce(int* sums)
{
    __shared__ Scan::TempStorage storage;
    Scan(storage).InclusiveSum(1, sums[threadIdx.x]); // blockTooLarge finds index-out-of-bounds as many threads
}

void blockTooLarge()
{
    scanOnce<<<1, 128>>>(zeros(128));
}

// Threads past the end have no value, and need none.
__global__ void sumSome(const int* numbers, int count, int* sum)
{
    int own;
    if (threadIdx.x < count)
        own = numbers[threadIdx.x];
    const int total = Reduce().Sum(own, count); // partialTile passes
    if (threadIdx.x == 0)
        *sum = total;
}

void partialTile()
{
    sumSome<<<1, 64>>>(ones(40), 40, zeros(1));
}

void storageOnHost()
{
    char storage[4096];
    size_t bytes = sizeof storage;
    cub::DeviceReduce::Sum(storage, bytes, ones(9000), zeros(1), 9000); // storageOnHost finds storage-not-on-device
}

void storageTooShort()
{
    size_t bytes = 4096;
    // storageTooShort finds storage-too-short only 16
    cub::DeviceReduce::Sum(zeros(4), bytes, ones(9000), zeros(1), 9000);
}

void errorIgnored()
{
    size_t bytes = 4;
    // errorIgnored finds call-failed cudaErrorInvalidValue
    cub::DeviceScan::InclusiveSum(zeros(1), bytes, ones(90), 90);
}

void rangeTooLong()
{
    size_t bytes = 4096;
    // rangeTooLong finds global-out-of-bounds 36000
    cub::DeviceScan::InclusiveSum(zeros(1024), bytes, ones(9000), 9001);
}

void storageOfAGraph() // storageOfAGraph passes
{
    int *numbers = ones(9000), *sum = zeros(1);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    void* storage = nullptr;
    size_t bytes = 0;
    cub::DeviceReduce::Sum(storage, bytes, numbers, sum, 9000, stream);
    cudaMallocAsync(&storage, bytes, stream);
    cub::DeviceReduce::Sum(storage, bytes, numbers, sum, 9000, stream);
    cudaFreeAsync(storage, stream);
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);
    cudaGraphExec_t executable;
    cudaGraphInstantiate(&executable, graph);
    cudaGraphLaunch(executable, stream);
    assert(fetch(sum) == 9000);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(reusedStorage), CASE(reusedAfterBarrier), CASE(blockTooLarge), CASE(partialTile), CASE(storageOnHost),
            CASE(storageTooShort), CASE(errorIgnored), CASE(rangeTooLong), CASE(storageOfAGraph)});
}
