#include "check.h"

constexpr int side = 48;
constexpr int tile = 16;

__global__ void multiply(const float* a, const float* b, float* product)
{
    __shared__ float aTile[tile][tile], bTile[tile][tile + 1];
    const int row = blockIdx.y * tile + threadIdx.y;
    const int column = blockIdx.x * tile + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < side; start += tile) {
        aTile[threadIdx.y][threadIdx.x] = a[row * side + start + threadIdx.x];
        bTile[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * side + column];
        __syncthreads();
#pragma unroll
        for (int k = 0; k < tile; ++k)
            sum += aTile[threadIdx.y][k] * bTile[k][threadIdx.x];
        __syncthreads();
    }
    product[row * side + column] = sum;
}

int main()
{
    const auto aAt = [](int i) { return i % 7; };
    const auto bAt = [](int i) { return i % 5 - 1; };
    DeviceArray<float> a(side * side, aAt), b(side * side, bAt), product(side * side);
    multiply<<<dim3(side / tile, side / tile), dim3(tile, tile)>>>(a, b, product);
    product.expect("product", [&](int i) {
        int sum = 0;
        for (int k = 0; k < side; ++k)
            sum += aAt(i / side * side + k) * bAt(k * side + i % side);
        return sum;
    });
}
