// Tabulates cubes; bug: the host prints from the device pointer instead of its own copy.
#include <stdio.h>
__global__ void cubes(int* out)
{
    int k = threadIdx.x;
    out[k] = k * k * k;
}
int main(void)
{
    int h_out[40];
    int* d_out;
    cudaMalloc((void**)&d_out, sizeof(h_out));
    cubes<<<1, 40>>>(d_out);
    cudaMemcpy(h_out, d_out, sizeof(h_out), cudaMemcpyDeviceToHost);
    printf("Table of cubes\n");
    for (int k = 0; k < 40; k++) {
        printf("%d: %d\n", k, d_out[k]); // fault
    }
    cudaFree(d_out);
    return 0;
}
