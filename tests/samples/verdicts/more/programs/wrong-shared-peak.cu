// Finds each block's loudest sample; bug: check-then-act on a shared maximum.
#include <cstdio>
__global__ void peaks(const float* wave, float* peak)
{
    __shared__ float loudest;
    if (threadIdx.x == 0) loudest = 0.0f;
    __syncthreads();
    float level = fabsf(wave[blockIdx.x * blockDim.x + threadIdx.x]);
    if (level > loudest) // fault
        loudest = level; // fault
    __syncthreads();
    if (threadIdx.x == 0) peak[blockIdx.x] = loudest;
}
int main()
{
    float *wave, *peak;
    cudaMallocManaged(&wave, 512 * sizeof(float));
    cudaMallocManaged(&peak, 4 * sizeof(float));
    for (int i = 0; i < 512; i++) wave[i] = 1.0f / (1 + i % 128);
    peaks<<<4, 128>>>(wave, peak);
    cudaDeviceSynchronize();
    printf("peak %g\n", peak[0]);
    return 0;
}
