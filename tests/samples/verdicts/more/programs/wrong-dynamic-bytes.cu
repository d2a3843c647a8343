// Rotates an array through dynamic shared memory; bug: its size is given in elements, not bytes.
#include <cstdio>
__global__ void rotateLeft(double* v)
{
    extern __shared__ double buf[];
    buf[threadIdx.x] = v[threadIdx.x]; // fault
    __syncthreads();
    v[threadIdx.x] = buf[(threadIdx.x + 1) % blockDim.x]; // fault
}
int main()
{
    const int n = 320;
    double h[n], *d;
    for (int i = 0; i < n; i++) h[i] = i * 0.5;
    cudaMalloc(&d, sizeof h);
    cudaMemcpy(d, h, sizeof h, cudaMemcpyHostToDevice);
    rotateLeft<<<1, n, n>>>(d); // fault
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    printf("%f\n", h[0]);
    return 0;
}
