#include "check.h"

namespace outer::inner {
__global__ void set(int* values, int value);
}

__global__ void outer::inner::set(int* values, int value)
{
    values[threadIdx.x] = value;
}

namespace {
__global__ void twice(int* values)
{
    values[threadIdx.x] *= 2;
}
} // namespace

extern "C" __global__ void decrement(int* values)
{
    --values[threadIdx.x];
}

static void __global__ add(int* values, int amount)
{
    values[threadIdx.x] += amount;
}

static __global__ void add(int* values, const int* amounts)
{
    values[threadIdx.x] += amounts[threadIdx.x];
}

int main()
{
    DeviceArray<int> values(8), amounts(8, [](int i) { return i; });
    ::outer::inner::set<<<1, 8>>>(values, 4);
    twice<<<1, 8>>>(values);
    ::decrement<<<1, 8>>>(values);
    values.expectAll("qualified, unnamed and extern C", 7);
    add<<<1, 8>>>(values, 3);
    add<<<1, 8>>>(values, amounts);
    values.expect("overloaded", [](int i) { return 10 + i; });
}
