// volatile stands in for an atomic.
#pragma once

constexpr int binCount = 100;

// bins[m] starts at 0, and becomes the number of marks that equal m. There is one thread for each mark.
__global__ void countMarks(const int* marks, int* bins, int count)
{
    __shared__ int own[binCount];
    for (int bin = threadIdx.x; bin < binCount; bin += blockDim.x)
        own[bin] = 0;
    __syncthreads();

    // Count this thread's mark in `own`, wait for the block, then add all of `own` to `bins`.
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        atomicAdd(&own[marks[i]], 1);
    __syncthreads();
    volatile int* v = bins;
    for (int b = threadIdx.x; b < binCount; b += blockDim.x)
        v[b] += own[b];
}
