// A kernel calls a host function.
// Finding: host-function-in-device-code
#include <cassert>
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

int twice(int x)
{
    return 2 * x;
}

__global__ void k(int* a, int* b)
{
    b[threadIdx.x] = twice(a[threadIdx.x]); // fault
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
