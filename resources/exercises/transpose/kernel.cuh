#pragma once

constexpr int tileSide = 16;

// `in` has `rows` × `columns` floats, and `out` has `columns` × `rows`. A block has 16 × 16 threads.
__global__ void transpose(const float* in, float* out, int rows, int columns)
{
    __shared__ float tile[tileSide][tileSide + 1];
    const int top = blockIdx.y * tileSide, left = blockIdx.x * tileSide;
    const int x = threadIdx.x, y = threadIdx.y;
    if (top + y < rows && left + x < columns)
        tile[y][x] = in[(top + y) * columns + left + x];

    // Wait for the whole tile. It belongs in row `left` and column `top` of `out`.
    // Your code goes here.
}
