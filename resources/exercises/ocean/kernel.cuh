#pragma once

constexpr int points = 128;

// Each block transforms one line of 128 points, with 64 threads.
__global__ void transform(const float* in, float* out)
{
    __shared__ float line[points];
    for (int i = threadIdx.x; i < points; i += blockDim.x)
        line[i] = in[blockIdx.x * points + i];

    // The two points of a pair are 1 apart in the first pass, then 2, 4 and so on. Each pass needs the one before.
    // Your code goes here.

    for (int i = threadIdx.x; i < points; i += blockDim.x)
        out[blockIdx.x * points + i] = line[i];
}
