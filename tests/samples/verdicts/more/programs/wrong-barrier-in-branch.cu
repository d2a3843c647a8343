// Sums a block as a tree; bug: the barrier is inside a branch that only some threads take.
#include <stdio.h>
__global__ void treeSum(int* result)
{
    __shared__ int part[256];
    int t = threadIdx.x;
    part[t] = 3 * t + 1;
    __syncthreads();
    for (int half = 128; half > 0; half /= 2) {
        if (t < half) { // fault
            part[t] += part[t + half];
            __syncthreads(); // fault
        }
    }
    __syncthreads(); // fault
    result[t] = part[0] - t;
}
int main(void)
{
    int h[256], *d;
    cudaMalloc((void**)&d, sizeof(h));
    treeSum<<<1, 256>>>(d);
    cudaMemcpy(h, d, sizeof(h), cudaMemcpyDeviceToHost);
    printf("%d %d\n", h[0], h[255]);
    return 0;
}
