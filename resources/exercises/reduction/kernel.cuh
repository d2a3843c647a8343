#pragma once

constexpr int blockSize = 256;

// largest[b] becomes the largest of the values that block b covers.
__global__ void findLargest(const float* values, float* largest, int count)
{
    __shared__ float partial[blockSize];
    const int i = blockIdx.x * blockSize + threadIdx.x;
    partial[threadIdx.x] = i < count ? values[i] : -INFINITY;
    __syncthreads();

    // Let the lower half of the threads take in the upper half with fmaxf, until one is left.
    // Your code goes here.

    if (threadIdx.x == 0)
        largest[blockIdx.x] = partial[0];
}
