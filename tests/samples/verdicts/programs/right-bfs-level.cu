// A breadth-first search that marks the next level, and sets a common flag.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

__global__ void k(int* level, int* more, int n, int cur)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && level[i] == cur)
        for (int c = 2 * i + 1; c <= 2 * i + 2; ++c)
            if (c < n && level[c] == -1) {
                level[c] = cur + 1;
                *more = 1;
            }
}

int main()
{
    const int n = 500;
    int *l, *m, z = 0, more = 1;
    cudaMalloc(&l, 4 * n);
    cudaMalloc(&m, 4);
    cudaMemset(l, 0xff, 4 * n);
    cudaMemcpy(l, &z, 4, cudaMemcpyHostToDevice);
    int cur = 0;
    for (; more; ++cur) {
        cudaMemset(m, 0, 4);
        k<<<2, 256>>>(l, m, n, cur);
        cudaMemcpy(&more, m, 4, cudaMemcpyDeviceToHost);
    }
    printf("%d\n", cur);
}
