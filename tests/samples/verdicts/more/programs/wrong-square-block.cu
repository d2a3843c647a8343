// Fills a multiplication table; bug: a 40 by 40 block has too many threads, and nobody checks the launch.
#include <cstdio>
#define SIDE 40
__global__ void table(int* t)
{
    int row = threadIdx.y, col = threadIdx.x;
    t[row * SIDE + col] = (row + 1) * (col + 1);
}
int main()
{
    static int h[SIDE * SIDE];
    int* d;
    cudaMalloc(&d, sizeof h);
    cudaMemset(d, 0, sizeof h);
    dim3 threads(SIDE, SIDE); // fault
    table<<<1, threads>>>(d); // fault
    cudaDeviceSynchronize();
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    printf("7 x 8 = %d\n", h[6 * SIDE + 7]);
    return 0;
}
