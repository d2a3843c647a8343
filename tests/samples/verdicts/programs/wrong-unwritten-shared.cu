// A shared counter is never set to 0.
#include <cassert>
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

__global__ void k(int* a, int* b)
{
    __shared__ int s[1];
    atomicAdd(s, a[threadIdx.x]); // fault
    __syncthreads();
    if (!threadIdx.x)
        b[0] = s[0]; // fault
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
    k<<<1, 256>>>(a, b);
    cudaMemcpy(h.data(), b, 4 * n, cudaMemcpyDeviceToHost);
    printf("OUT %d\n", h[0]);
}
