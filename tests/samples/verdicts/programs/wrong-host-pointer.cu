// The kernel is given a host array.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

__global__ void k(int* a, int* b, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = 2 * a[i]; // fault
}

int main()
{
    const int n = 1000;
    std::vector<int> h(n);
    for (int i = 0; i < n; ++i)
        h[i] = (i * 37) % 101;
    int *a, *b;
    cudaMalloc(&a, n * sizeof(int));
    cudaMalloc(&b, n * sizeof(int));
    cudaMemcpy(a, h.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemset(b, 0, n * sizeof(int));
    k<<<4, 256>>>(h.data(), b, n); // fault
    cudaMemcpy(h.data(), b, n * sizeof(int), cudaMemcpyDeviceToHost);
    printf("%g %g\n", (double)h[0], (double)h[n - 1]);
    cudaFree(a);
    cudaFree(b);
}
