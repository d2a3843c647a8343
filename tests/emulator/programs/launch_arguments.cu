#include "check.h"

__global__ void fill(float* values, const float* source = nullptr, float fallback = 2.5f)
{
    values[threadIdx.x] = source ? source[threadIdx.x] : fallback;
}

// Every thread has its own copy of the parameters.
__global__ void advance(float* values, int count, int)
{
    values += threadIdx.x;
    count += threadIdx.x;
    __syncthreads();
    *values = count;
}

int main()
{
    DeviceArray<float> values(64);
    fill<<<1, 64>>>(values);
    values.expectAll("default arguments", 2.5f);
    fill<<<1, 64>>>(values, NULL, 3);
    values.expectAll("NULL", 3);
    fill<<<1, 64>>>(values, 0, 'a');
    values.expectAll("zero and a conversion", 97);

    int evaluations = 0;
    advance<<<1, 64>>>(values, 10, ++evaluations);
    values.expect("modified parameters", [](int i) { return 10 + i; });
    EXPECT(evaluations == 1);
}
