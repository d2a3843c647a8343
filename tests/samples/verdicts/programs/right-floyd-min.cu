// Floyd-Warshall, whose threads store values that are already there.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

__global__ void k(int* d, int n, int m)
{
    int x = threadIdx.x, y = blockIdx.x;
    d[y * n + x] = min(d[y * n + x], d[y * n + m] + d[m * n + x]);
}

int main()
{
    const int n = 400;
    std::vector<int> h(n);
    for (int i = 0; i < n; ++i)
        h[i] = (i * 37) % 101;
    int *a, *b;
    cudaMalloc(&a, n * sizeof(int));
    cudaMalloc(&b, n * sizeof(int));
    cudaMemcpy(a, h.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemset(b, 0, n * sizeof(int));
    for (int m = 0; m < 20; ++m)
        k<<<20, 20>>>(a, 20, m);
    cudaMemcpy(b, a, n * 4, cudaMemcpyDeviceToDevice);
    cudaMemcpy(h.data(), b, n * sizeof(int), cudaMemcpyDeviceToHost);
    printf("%g %g\n", (double)h[0], (double)h[n - 1]);
    cudaFree(a);
    cudaFree(b);
}
