// Counts grid points inside a circle; bug: volatile is used where an atomic is needed.
#include <cstdio>
__global__ void darts(volatile unsigned* hits)
{
    float x = (threadIdx.x + 0.5f) / blockDim.x;
    float y = (blockIdx.x + 0.5f) / gridDim.x;
    if (x * x + y * y < 1.0f) {
        *hits = *hits + 1; // fault
    }
}
int main()
{
    unsigned hits = 0, *dHits;
    cudaMalloc(&dHits, sizeof hits);
    cudaMemset(dHits, 0, sizeof hits);
    darts<<<64, 64>>>(dHits);
    cudaMemcpy(&hits, dHits, sizeof hits, cudaMemcpyDeviceToHost);
    printf("pi is near %f\n", 4.0 * hits / 4096);
    cudaFree(dHits);
    return 0;
}
