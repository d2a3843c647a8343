// Mirrors a row of pixels; bug: a fence stands where a barrier is needed.
#include <cstdio>
const int WIDTH = 192;
__global__ void mirror(int* row)
{
    __shared__ int copy[WIDTH];
    copy[threadIdx.x] = row[threadIdx.x]; // fault
    __threadfence_block(); // fault
    row[threadIdx.x] = copy[WIDTH - 1 - threadIdx.x]; // fault
}
int main()
{
    int* row;
    cudaMallocManaged(&row, WIDTH * sizeof(int));
    for (int i = 0; i < WIDTH; i++) row[i] = i + 10;
    mirror<<<1, WIDTH>>>(row);
    cudaDeviceSynchronize();
    printf("first pixel %d\n", row[0]);
    cudaFree(row);
    return 0;
}
