#include "check.h"

using Operation = int (*)(int);

__device__ __noinline__ int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__device__ __forceinline__ int square(int n)
{
    return n * n;
}

__device__ Operation chosen = fibonacci;

__global__ void apply(Operation operation, int* values)
{
    int local[8];
#pragma unroll 4
    for (int i = 0; i < 8; ++i)
        local[i] = square(i);
    values[threadIdx.x] = operation(threadIdx.x) + local[threadIdx.x];
}

int main()
{
    Operation operation = nullptr;
    CHECK(cudaMemcpyFromSymbol(&operation, chosen, sizeof operation));
    DeviceArray<int> values(8);
    apply<<<1, 8>>>(operation, values);
    const int sequence[] = {0, 1, 1, 2, 3, 5, 8, 13};
    values.expect("recursion through a pointer", [&](int i) { return sequence[i] + i * i; });
}
