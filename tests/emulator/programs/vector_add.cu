#include "check.h"

__global__ void add(const float* a, const float* b, float* sum, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

__global__ void scaleByGridStride(float* values, int n)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        values[i] *= 2;
}

int main()
{
    const int n = 10007;
    DeviceArray<float> a(n, [](int i) { return i; }), b(n, [](int i) { return i / 2.0f; }), sum(n);
    add<<<(n + 255) / 256, 256>>>(a, b, sum, n);
    sum.expect("sum", [](int i) { return 1.5f * i; });
    scaleByGridStride<<<3, 100>>>(sum, n);
    sum.expect("doubled", [](int i) { return 3 * i; });
}
