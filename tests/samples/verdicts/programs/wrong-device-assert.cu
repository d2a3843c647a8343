// An assert fails in a kernel, and nothing asks.
#include <cassert>
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

__global__ void k(int* a, int* b)
{
    assert(a[threadIdx.x] == 5); // fault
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
    k<<<1, 2>>>(a, b);
    cudaMemcpy(h.data(), b, 4 * n, cudaMemcpyDeviceToHost);
    printf("OUT %d\n", h[0]);
}
