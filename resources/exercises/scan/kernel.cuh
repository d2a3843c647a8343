#pragma once

// sums[i] becomes the total of values[i] and those before it in the same group of 32.
__global__ void scanWarps(const int* values, int* sums, int count)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    int sum = i < count ? values[i] : 0;

    // Add the sum of the lane 1 back, then 2 back, then 4, 8 and 16, where there is such a lane.
    // Your code goes here.

    if (i < count)
        sums[i] = sum;
}
