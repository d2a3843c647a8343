// Makes a ramp on one stream and squares it on another; bug: the second stream never waits for the first.
#include <cstdio>
__global__ void ramp(float* x)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    x[i] = 0.01f * i; // fault
}
__global__ void square(const float* x, float* y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] = x[i] * x[i]; // fault
}
int main()
{
    float *x, *y, last;
    cudaMalloc(&x, 4096 * sizeof(float));
    cudaMalloc(&y, 4096 * sizeof(float));
    cudaStream_t first, second;
    cudaStreamCreate(&first);
    cudaStreamCreate(&second);
    ramp<<<16, 256, 0, first>>>(x); // fault
    square<<<16, 256, 0, second>>>(x, y); // fault
    cudaDeviceSynchronize();
    cudaMemcpy(&last, y + 4095, sizeof last, cudaMemcpyDeviceToHost);
    printf("%f\n", last);
    return 0;
}
