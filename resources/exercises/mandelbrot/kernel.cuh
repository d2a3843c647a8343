#pragma once

// In whole numbers, where 1 is 4096, so that the CPU and the GPU agree exactly.
__host__ __device__ inline int stepsToLeave(int column, int row, int width, int height)
{
    const int cx = 12288 * column / width - 8192, cy = 8192 * row / height - 4096;
    int steps = 0;
    for (int x = 0, y = 0; steps < 64 && abs(x) <= 8192 && abs(y) <= 8192; ++steps) {
        const int nextX = (x * x - y * y) / 4096 + cx;
        y = x * y / 2048 + cy;
        x = nextX;
    }
    return steps;
}

// `counts` has `height` rows of `width` pixels. A block has 16 × 8 threads.
__global__ void countSteps(int* counts, int width, int height)
{
    // Find this thread's column and row, and check that they are in the picture.
    // Your code goes here.
}
