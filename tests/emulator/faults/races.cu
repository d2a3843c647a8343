#include "cases.h"

__global__ void histogram(int* bins)
{
    // globalIncrement finds global-race thread (4,0,0) of block (0,0,0) races with thread (0,0,0) of block (0,0,0)
    // betweenBlocks finds global-race thread (0,0,0) of block (1,0,0) races with thread (0,0,0) of block (0,0,0)
    bins[threadIdx.x % 4]++;
}

void globalIncrement()
{
    histogram<<<1, 64>>>(zeros(4));
}

void betweenBlocks()
{
    histogram<<<2, 4>>>(zeros(4));
}

void betweenLaunches() // betweenLaunches passes
{
    int* bins = zeros(4);
    histogram<<<1, 4>>>(bins);
    histogram<<<1, 4>>>(bins);
}

__global__ void reverse(int* values)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = values[threadIdx.x]; // missingBarrier finds shared-race thread (32,0,0)
    values[threadIdx.x] = tile[63 - threadIdx.x]; // missingBarrier also
}

void missingBarrier()
{
    reverse<<<1, 64>>>(zeros(64));
}

// All values are equal, so the result is right by luck.
__global__ void shift()
{
    __shared__ int tile[65];
    tile[threadIdx.x + 1] = 0;
    __syncthreads();
    const int next = tile[threadIdx.x + 1]; // missingSecondBarrier also
    tile[threadIdx.x] = next; // missingSecondBarrier finds shared-race (tile)
}

void missingSecondBarrier()
{
    shift<<<1, 64>>>();
}

__global__ void storeIndex(int* result)
{
    *result = threadIdx.x; // differentValues finds global-race thread (1,0,0)
}

void differentValues()
{
    storeIndex<<<1, 2>>>(zeros(1));
}

__global__ void raiseFlag(int* flag, int* results)
{
    __shared__ int limit;
    limit = 7;
    results[threadIdx.x] = limit;
    *flag = 1;
}

void sameValue() // sameValue passes
{
    raiseFlag<<<1, 64>>>(zeros(1), zeros(64));
}

__global__ void clearAndCount(int* total)
{
    if (blockIdx.x == 0 && threadIdx.x == 0)
        *total = 0; // clearedInKernel also
    __syncthreads();
    atomicAdd(total, 1); // clearedInKernel finds global-race block (1,0,0)
}

void clearedInKernel()
{
    clearAndCount<<<2, 32>>>(zeros(1));
}

__global__ void countAndRead(int* total, int* seen)
{
    atomicAdd(total, 1); // readsRunningCount finds global-race
    seen[threadIdx.x] = *total; // readsRunningCount also
}

void readsRunningCount()
{
    countAndRead<<<1, 2>>>(zeros(1), zeros(2));
}

__global__ void keepLargest(int* largest)
{
    if (static_cast<int>(threadIdx.x) > *largest)
        atomicMax(largest, static_cast<int>(threadIdx.x));
}

void looksBeforeAtomic() // looksBeforeAtomic passes
{
    keepLargest<<<2, 64>>>(zeros(1));
}

__global__ void swapAcross(int distance, int* results)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 1; // warpSyncAcrossWarps finds shared-race
    __syncwarp();
    results[threadIdx.x] = tile[threadIdx.x ^ distance]; // warpSyncAcrossWarps also
}

void warpSyncWithinWarp() // warpSyncWithinWarp passes
{
    swapAcross<<<1, 64>>>(16, zeros(64));
}

void warpSyncAcrossWarps()
{
    swapAcross<<<1, 64>>>(32, zeros(64));
}

__global__ void fenceAsBarrier(int* results)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 1; // fenceIsNoBarrier also
    __threadfence_block();
    results[threadIdx.x] = tile[threadIdx.x / 2]; // fenceIsNoBarrier finds shared-race
}

void fenceIsNoBarrier()
{
    fenceAsBarrier<<<1, 64>>>(zeros(64));
}

__global__ void fillBytes(char* bytes, int* word)
{
    bytes[threadIdx.x] = 1; // wordOverBytes also
    if (word != nullptr && threadIdx.x == 7)
        *word = 0; // wordOverBytes finds global-race
}

void neighbouringBytes() // neighbouringBytes passes
{
    fillBytes<<<1, 8>>>(zeros<char>(8), nullptr);
}

void wordOverBytes()
{
    int* words = zeros(2);
    fillBytes<<<1, 8>>>(reinterpret_cast<char*>(words), words);
}

__global__ void sumInWarp(int* result)
{
    __shared__ volatile int tile[64];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    if (threadIdx.x < 32)
        for (int stride = 32; stride > 0; stride /= 2)
            tile[threadIdx.x] += tile[threadIdx.x + stride]; // volatileWarp finds volatile-warp since Volta
    if (threadIdx.x == 0)
        *result = tile[0];
}

void volatileWarp()
{
    int* result = zeros(1);
    sumInWarp<<<1, 64>>>(result);
    int sum = 0;
    cudaMemcpy(&sum, result, sizeof sum, cudaMemcpyDeviceToHost);
    assert(sum == 2016);
}

__global__ void countVolatile(volatile int* total)
{
    *total = *total + 1; // volatileIsNotAtomic finds global-race
}

void volatileIsNotAtomic()
{
    countVolatile<<<1, 32>>>(zeros(1));
}

__global__ void findLargest(int* largest)
{
    atomicMax(largest, static_cast<int>(threadIdx.x)); // readsRunningMaximum finds global-race
    if (threadIdx.x == 0)
        largest[1] = *largest; // readsRunningMaximum also
}

void readsRunningMaximum()
{
    findLargest<<<1, 64>>>(zeros(2));
}

__global__ void rotateVolatile(int* results)
{
    __shared__ volatile int tile[64];
    tile[threadIdx.x] = 1; // volatileIsNoBarrier also
    results[threadIdx.x] = tile[threadIdx.x ^ 32]; // volatileIsNoBarrier finds shared-race
}

void volatileIsNoBarrier()
{
    rotateVolatile<<<1, 64>>>(zeros(64));
}

__global__ void signalOtherWarp()
{
    __shared__ volatile int flag;
    if (threadIdx.x == 0)
        flag = 0;
    __syncthreads();
    if (threadIdx.x == 32)
        flag = 1;
    while (threadIdx.x == 0 && flag == 0) { }
}

void volatileFlag() // volatileFlag passes
{
    signalOtherWarp<<<1, 64>>>();
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(globalIncrement), CASE(betweenBlocks), CASE(betweenLaunches), CASE(missingBarrier),
            CASE(missingSecondBarrier), CASE(differentValues), CASE(sameValue), CASE(clearedInKernel),
            CASE(readsRunningCount), CASE(looksBeforeAtomic), CASE(warpSyncWithinWarp), CASE(warpSyncAcrossWarps),
            CASE(fenceIsNoBarrier), CASE(neighbouringBytes), CASE(wordOverBytes), CASE(volatileWarp),
            CASE(volatileIsNotAtomic), CASE(readsRunningMaximum), CASE(volatileIsNoBarrier), CASE(volatileFlag)});
}
