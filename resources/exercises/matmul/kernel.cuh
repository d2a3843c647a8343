#pragma once

constexpr int tileSide = 16;

// c = a × b, all of them side × side. A block has 16 × 16 threads.
__global__ void multiply(const float* a, const float* b, float* c, int side)
{
    __shared__ float tileOfA[tileSide][tileSide], tileOfB[tileSide][tileSide];
    const int x = threadIdx.x, y = threadIdx.y;
    const int row = blockIdx.y * tileSide + y, column = blockIdx.x * tileSide + x;
    float sum = 0;
    for (int first = 0; first < side; first += tileSide) {
        // The tile of `a` starts at column `first`, and that of `b` at row `first`.
        // Your code goes here.
    }
    if (row < side && column < side)
        c[row * side + column] = sum;
}
