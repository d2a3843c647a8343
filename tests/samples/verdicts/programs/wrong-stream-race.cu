// One stream reads what another writes.
#include <cassert>
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

__global__ void p(int* a)
{
    a[threadIdx.x] = 7; // fault
}

__global__ void k(int* a, int* b)
{
    b[threadIdx.x] = a[threadIdx.x]; // fault
}

int main()
{
    const int n = 1000;
    std::vector<int> h(n, 1);
    int *a, *b;
    cudaMalloc(&a, 4 * n);
    cudaMalloc(&b, 4 * n);
    cudaMemcpy(a, h.data(), 4 * n, cudaMemcpyHostToDevice);
    cudaMemset(b, 0, 4 * n);
    cudaStream_t s, t;
    cudaStreamCreate(&s);
    cudaStreamCreate(&t);
    p<<<1, 256, 0, s>>>(a); // fault
    k<<<1, 256, 0, t>>>(a, b); // fault
    cudaDeviceSynchronize();
    cudaMemcpy(h.data(), b, 4 * n, cudaMemcpyDeviceToHost);
    printf("OUT %d\n", h[0]);
}
