// Diffuses heat along a rod; bug: it updates in place, and the barrier does not order neighbouring blocks.
#include <cstdio>
#define CELLS 1024
__global__ void diffuse(float* t)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    bool inner = i > 0 && i < CELLS - 1;
    float next = 0;
    if (inner) next = 0.25f * t[i - 1] + 0.5f * t[i] + 0.25f * t[i + 1]; // fault
    __syncthreads();
    if (inner) t[i] = next; // fault
}
int main()
{
    float* t;
    cudaMallocManaged(&t, CELLS * sizeof(float));
    for (int i = 0; i < CELLS; i++) t[i] = i * 37 % 101;
    for (int step = 0; step < 5; step++) diffuse<<<CELLS / 256, 256>>>(t);
    cudaDeviceSynchronize();
    printf("middle: %f\n", t[CELLS / 2]);
    return 0;
}
