#include "check.h"

struct Affine {
    int scale, offset;
};

__constant__ int weights[3];
__constant__ Affine affine = {2, 1};
static __device__ __constant__ int squares[] = {0, 1, 4, 9}, bias = 5;
const int hostTable[] = {7, 8};
constexpr int radius = 1;

__global__ void filter(int* values)
{
    int sum = bias + squares[threadIdx.x % 4];
    for (int k = -radius; k <= radius; ++k)
        sum += weights[k + radius] * (static_cast<int>(threadIdx.x) + k);
    values[threadIdx.x] = sum * affine.scale + affine.offset;
}

int main()
{
    const int first = 1;
    CHECK(cudaMemcpyToSymbol(weights, &first, sizeof first));
    CHECK(cudaMemcpyToSymbol(weights, hostTable, sizeof hostTable, sizeof first));
    DeviceArray<int> values(40);
    filter<<<1, 40>>>(values);
    values.expect("filtered", [](int i) { return (5 + i % 4 * (i % 4) + 16 * i + 7) * 2 + 1; });

    Affine copy{};
    CHECK(cudaMemcpyFromSymbol(&copy, affine, sizeof copy));
    printf("scale %d, offset %d\n", copy.scale, copy.offset);
}
