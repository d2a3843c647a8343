// Halves the block size until the launch is accepted, reading each error on purpose.
#include <cstdio>
__global__ void number(int* v)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    v[i] = i;
}
int main()
{
    int h[4096] = {}, *d;
    cudaMalloc(&d, sizeof h);
    for (int threads = 4096; threads >= 32; threads /= 2) {
        number<<<4096 / threads, threads>>>(d);
        cudaError_t e = cudaGetLastError();
        if (e == cudaSuccess) break;
        printf("%d threads: %s\n", threads, cudaGetErrorString(e));
    }
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    for (int i = 0; i < 4096; i++)
        if (h[i] != i) return 1;
    return 0;
}
