#include "check.h"

__device__ void atomicMaxOfDouble(double* address, double value)
{
    auto* bits = reinterpret_cast<unsigned long long*>(address);
    unsigned long long assumed = 0;
    for (;;) {
        const double larger = fmax(value, __longlong_as_double(assumed));
        const unsigned long long found = atomicCAS(bits, assumed, __double_as_longlong(larger));
        if (found == assumed)
            return;
        assumed = found;
    }
}

// The terms are quarters, so the sums are exact in any order.
__global__ void contend(float* sum, double* wideSum, double* greatest, float* exchanged)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(sum, i / 4.0f);
    atomicAdd(wideSum, i + 1e9);
    atomicMaxOfDouble(greatest, i * 37 % 512 / 4.0);
    atomicExch(exchanged, 1.5f);
}

__global__ void addVectors(float* sums)
{
    atomicAdd(reinterpret_cast<float4*>(sums), make_float4(1, 2, 3, 4));
    atomicAdd(reinterpret_cast<float2*>(sums + 4), make_float2(5, 6));
}

int main()
{
    DeviceArray<float> sum(1), exchanged(1);
    DeviceArray<double> wideSum(1), greatest(1);
    contend<<<8, 64>>>(sum, wideSum, greatest, exchanged);
    sum.expectAll("float sum", 511 * 64);
    wideSum.expectAll("double sum", 511 * 256 + 512e9);
    greatest.expectAll("compare and swap", 127.75);
    exchanged.expectAll("exchange", 1.5f);

    DeviceArray<float> sums(6);
    addVectors<<<2, 50>>>(sums);
    sums.expect("vectors", [](int i) { return 100.0f * (i + 1); });
}
