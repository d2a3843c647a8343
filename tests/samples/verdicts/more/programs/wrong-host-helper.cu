// Applies a leaky ReLU; bug: the kernel calls a helper that lacks __device__, which nvcc rejects.
#include <cstdio>
float leaky(float v) // fault
{
    return v > 0 ? v : 0.01f * v;
}
__global__ void activate(float* x)
{
    x[threadIdx.x] = leaky(x[threadIdx.x]); // fault
}
int main()
{
    float* x;
    cudaMallocManaged(&x, 64 * sizeof(float));
    for (int i = 0; i < 64; i++) x[i] = i - 32;
    activate<<<1, 64>>>(x);
    cudaDeviceSynchronize();
    printf("%f\n", x[0]);
    cudaFree(x);
    return 0;
}
