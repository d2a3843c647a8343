#include "check.h"

#include <assert.h>

__host__ __device__ int half(int even)
{
    assert(even % 2 == 0 && "only even numbers halve");
    return even / 2;
}

__global__ void halve(int* values, int n)
{
    assert(threadIdx.x < n);
    values[threadIdx.x] = half(values[threadIdx.x]);
}

int main()
{
    DeviceArray<int> values(40, [](int i) { return 2 * i; });
    halve<<<1, 40>>>(values, 40);
    values.expect("halved", [](int i) { return half(2 * i); });
}
