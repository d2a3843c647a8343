#include "cases.h"

__global__ void waitInBranches()
{
    if (threadIdx.x < 16)
        __syncthreads(); // twoBarriers also
    else
        __syncthreads(); // twoBarriers finds divergent-barrier thread (16,0,0) of block (0,0,0)
}

void twoBarriers()
{
    waitInBranches<<<1, 64>>>();
}

__global__ void waitInLoop()
{
    for (int turn = 0; turn < threadIdx.x % 2 + 1; ++turn)
        __syncthreads(); // unevenLoop finds divergent-barrier thread (1,0,0)
    __syncthreads(); // unevenLoop also
}

void unevenLoop()
{
    waitInLoop<<<1, 64>>>();
}

__global__ void waitInOneBranch(int* values)
{
    if (threadIdx.x < 16)
        __syncthreads(); // oneBarrier finds divergent-barrier while thread (16,0,0)
    values[threadIdx.x] = 1; // oneBarrier also
}

void oneBarrier()
{
    waitInOneBranch<<<1, 64>>>(zeros(64));
}

__global__ void waitUnderGuard(int* values, int n)
{
    if (threadIdx.x < n) {
        __syncthreads(); // guardedBarrier finds skipped-barrier thread (40,0,0) goes round
        values[threadIdx.x] = 1;
    }
} // guardedBarrier also

void guardedBarrier()
{
    waitUnderGuard<<<1, 64>>>(zeros(64), 40);
}

__global__ void waitInSomeBlocks(int* values)
{
    if (blockIdx.x == 1)
        __syncthreads();
    values[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

void wholeBlockBranches() // wholeBlockBranches passes
{
    waitInSomeBlocks<<<3, 64>>>(zeros(192));
}

__global__ void shuffleInBranch(int* values)
{
    if (threadIdx.x < 16)
        values[threadIdx.x] = __shfl_down_sync(0xffffffff, 1, 1); // maskTooWide finds divergent-barrier
    __syncthreads(); // maskTooWide also
}

void maskTooWide()
{
    shuffleInBranch<<<1, 32>>>(zeros(32));
}

__global__ void syncHalf()
{
    __syncwarp(0xffff); // maskTooNarrow finds lane-not-in-mask thread (16,0,0)
}

void maskTooNarrow()
{
    syncHalf<<<1, 32>>>();
}

__global__ void returnEarly(int n)
{
    if (threadIdx.x >= n)
        return;
    __syncthreads();
}

void returnBeforeBarrier() // returnBeforeBarrier passes
{
    returnEarly<<<2, 64>>>(40);
}

__global__ void divide(int* values)
{
    values[1] = 7 / values[0]; // byZero finds division-by-zero
}

void byZero()
{
    divide<<<1, 1>>>(zeros(2));
}

// clang-format off
__device__ int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; } // recursion finds stack-overflow
// clang-format on

__global__ void recurse(int* result)
{
    *result = descend(0);
}

void recursion()
{
    recurse<<<1, 1>>>(zeros(1));
}

void tooManyThreads()
{
    returnEarly<<<1, 2048>>>(0); // tooManyThreads finds launch-failed blocks of (2048,1,1)
}

void failureNoticed() // failureNoticed passes
{
    returnEarly<<<1, 2048>>>(0);
    assert(cudaGetLastError() != cudaSuccess);
}

void plainCall()
{
    const auto kernel = returnEarly; // a call by name would not compile
    kernel(0); // plainCall finds not-launched
}

__device__ void waitUnlessIdle(int n)
{
    if (threadIdx.x >= n)
        return;
    __syncthreads();
}

__global__ void returnFromFunction(int n)
{
    waitUnlessIdle(n);
}

void returnBeforeInnerBarrier() // returnBeforeInnerBarrier passes
{
    returnFromFunction<<<2, 64>>>(40);
}

__global__ void storePixel(unsigned char* pixel, float value)
{
    *pixel = value; // unclampedPixel finds cast-out-of-range unsigned char
}

void unclampedPixel()
{
    storePixel<<<1, 1>>>(zeros<unsigned char>(1), -5);
}

__global__ void expectOne(const int* value)
{
    assert(*value == 1); // assertionUnnoticed finds assert-failed “*value == 1”
}

void assertionUnnoticed()
{
    expectOne<<<1, 2>>>(zeros(1));
    cudaDeviceSynchronize();
    cudaDeviceReset();
}

__global__ void giveUp()
{
    __trap(); // trapUnnoticed finds kernel-failed cudaErrorLaunchFailure
}

void trapUnnoticed()
{
    giveUp<<<1, 1>>>();
    cudaGetLastError();
    exit(0);
}

void trapNoticed() // trapNoticed passes
{
    giveUp<<<1, 1>>>();
    if (cudaDeviceSynchronize() != cudaSuccess)
        cudaFree(nullptr);
    exit(0);
}

void onlyWaitChecked()
{
    returnEarly<<<0, 32>>>(0); // onlyWaitChecked finds launch-failed grid of (0,1,1)
    assert(cudaDeviceSynchronize() == cudaSuccess);
}

void copyToNowhere()
{
    const int value = 1;
    cudaMemcpy(nullptr, &value, sizeof value, cudaMemcpyHostToDevice); // copyToNowhere finds call-failed cudaMemcpy
}

void errorNeverRead()
{
    int onHost = 0;
    cudaError_t error = cudaMemset(zeros(1), 0, 4);
    error = cudaMemset(&onHost, 0, 4); // errorNeverRead finds call-failed cudaErrorInvalidValue
}

void errorReadLater() // errorReadLater passes
{
    cudaMemset(nullptr, 0, 4);
    assert(cudaGetLastError() != cudaSuccess);
}

void tidiedAfterReset()
{
    int* values = zeros(1);
    cudaDeviceReset();
    cudaFreeHost(values + 1); // tidiedAfterReset finds error-ignored cudaFreeHost
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(twoBarriers), CASE(unevenLoop), CASE(oneBarrier), CASE(guardedBarrier), CASE(wholeBlockBranches),
            CASE(maskTooWide), CASE(maskTooNarrow), CASE(returnBeforeBarrier), CASE(byZero), CASE(recursion),
            CASE(tooManyThreads), CASE(failureNoticed), CASE(plainCall), CASE(returnBeforeInnerBarrier),
            CASE(unclampedPixel), CASE(assertionUnnoticed), CASE(trapUnnoticed), CASE(trapNoticed),
            CASE(onlyWaitChecked), CASE(copyToNowhere), CASE(errorNeverRead), CASE(errorReadLater),
            CASE(tidiedAfterReset)});
}
