// Asks for an impossible amount of memory, handles the refusal, and carries on with a small buffer.
#include <iostream>
__global__ void evens(int* v)
{
    v[threadIdx.x] = 2 * threadIdx.x;
}
int main()
{
    int h[100] = {}, *d = nullptr;
    if (cudaMalloc(&d, size_t(1) << 50) != cudaSuccess) {
        std::cout << "falling back: " << cudaGetErrorName(cudaGetLastError()) << '\n';
        if (cudaMalloc(&d, sizeof h) != cudaSuccess) return 2;
    }
    evens<<<1, 100>>>(d);
    if (cudaGetLastError() != cudaSuccess) return 3;
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    cudaFree(d);
    for (int i = 0; i < 100; i++)
        if (h[i] != 2 * i) return 1;
    return 0;
}
