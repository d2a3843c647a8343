// Reverses an array in one block; bug: it asks for 80 KB of shared memory without opting in, so never runs.
#include <cstdio>
__global__ void flip(int* a, int n)
{
    extern __shared__ int stage[];
    for (int i = threadIdx.x; i < n; i += blockDim.x) stage[i] = a[i];
    __syncthreads();
    for (int i = threadIdx.x; i < n; i += blockDim.x) a[i] = stage[n - 1 - i];
}
int main()
{
    const int n = 20480;
    int* a;
    cudaMallocManaged(&a, n * sizeof(int));
    for (int i = 0; i < n; i++) a[i] = i;
    flip<<<1, 512, n * sizeof(int)>>>(a, n); // fault
    cudaDeviceSynchronize();
    printf("a[0] = %d\n", a[0]);
    cudaFree(a);
    return 0;
}
