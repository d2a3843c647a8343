#include "check.h"

struct Polynomial {
    int coefficients[4];

    __host__ __device__ int operator()(int x) const
    {
        int value = 0;
        for (int coefficient : coefficients)
            value = value * x + coefficient;
        return value;
    }
};

struct Span {
    int* data;
    int size;

    __device__ int& operator[](int i) const { return data[i]; }
};

__global__ void evaluate(Span values, Polynomial polynomial)
{
    polynomial.coefficients[3] += threadIdx.x;
    if (threadIdx.x < values.size)
        values[threadIdx.x] = polynomial(threadIdx.x);
}

__global__ void evaluateInPlace(Span values, const __grid_constant__ Polynomial polynomial)
{
    values[threadIdx.x] = polynomial(threadIdx.x);
}

int main()
{
    DeviceArray<int> values(20);
    const Polynomial polynomial{{1, -2, 3, 4}};
    evaluate<<<1, 32>>>({values, 20}, polynomial);
    values.expect("by value", [&](int i) { return polynomial(i) + i; });
    evaluateInPlace<<<1, 20>>>(Span{values, 20}, polynomial);
    values.expect("grid constant", polynomial);
}
