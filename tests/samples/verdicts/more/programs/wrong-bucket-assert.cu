// Puts percentages in ten buckets; bug: 100 falls in an eleventh, and the device assert fails unheeded.
#include <cassert>
#include <cstdio>
__global__ void bucket(int* counts)
{
    int percent = threadIdx.x % 101;
    int b = percent / 10; // fault
    assert(b < 10); // fault
    atomicAdd(&counts[b], 1);
}
int main()
{
    int h[10] = {}, *d;
    cudaMalloc(&d, sizeof h);
    cudaMemset(d, 0, sizeof h);
    bucket<<<1, 128>>>(d);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    for (int b = 0; b < 10; b++) printf("%d ", h[b]);
    printf("\n");
    return 0;
}
