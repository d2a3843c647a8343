#include "check.h"

template <typename Function>
__global__ void forEachIndex(Function function)
{
    function(blockIdx.x * blockDim.x + threadIdx.x);
}

__global__ void useLocalLambda(int* values)
{
    __shared__ int staged[64];
    const auto exchange = [&](int value) {
        staged[threadIdx.x] = value;
        __syncthreads();
        return staged[63 - threadIdx.x];
    };
    values[threadIdx.x] = exchange(threadIdx.x);
}

int main()
{
    DeviceArray<int> values(64);
    int* data = values;
    int offset = 5;
    const auto formula = [=] __host__ __device__(int i) { return i * i + offset; };
    forEachIndex<<<2, 32>>>([=] __device__(int i) { data[i] = formula(i); });
    values.expect("passed to a kernel", formula);
    useLocalLambda<<<1, 64>>>(values);
    values.expect("inside a kernel", [](int i) { return 63 - i; });
}
