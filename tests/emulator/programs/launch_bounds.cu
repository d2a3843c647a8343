#include "check.h"

__global__ void __launch_bounds__(128) increment(int* values)
{
    ++values[threadIdx.x];
}

template <int threads>
__launch_bounds__(threads * 2, 2) __global__ void twice(int* values)
{
    values[threadIdx.x] *= 2;
}

int main()
{
    DeviceArray<int> values(128);
    increment<<<1, 128>>>(values);
    twice<64><<<1, 128>>>(values);
    values.expectAll("at the bound", 2);

    increment<<<1, 129>>>(values);
    EXPECT(cudaGetLastError() != cudaSuccess);
    twice<32><<<1, 128>>>(values);
    EXPECT(cudaGetLastError() != cudaSuccess);
    values.expectAll("over the bound", 2);
}
