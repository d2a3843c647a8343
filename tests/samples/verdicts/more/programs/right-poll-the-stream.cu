// Polls a stream until it is no longer "not ready", then reads mapped host memory with no other synchronising.
#include <cstdio>
__global__ void triangles(int* out)
{
    int sum = 0;
    for (int k = 0; k <= (int)threadIdx.x; k++) sum += k;
    out[threadIdx.x] = sum;
}
int main()
{
    int *h, *d;
    cudaHostAlloc(&h, 200 * sizeof(int), cudaHostAllocMapped);
    cudaHostGetDevicePointer(&d, h, 0);
    cudaStream_t s;
    cudaStreamCreate(&s);
    triangles<<<1, 200, 0, s>>>(d);
    cudaError_t state;
    while ((state = cudaStreamQuery(s)) == cudaErrorNotReady) {}
    if (state != cudaSuccess) return 2;
    for (int i = 0; i < 200; i++)
        if (h[i] != i * (i + 1) / 2) return 1;
    puts("done");
    return 0;
}
