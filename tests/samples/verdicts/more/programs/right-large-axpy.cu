// Runs an integer a*x+y over five million elements, with a ragged last block.
#include <vector>
__global__ void axpy(int a, const int* __restrict__ x, int* __restrict__ y, size_t n)
{
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
int main()
{
    const size_t n = 5000011, bytes = n * sizeof(int);
    std::vector<int> h(n);
    for (size_t i = 0; i < n; i++) h[i] = i;
    int *x, *y;
    cudaMalloc(&x, bytes);
    cudaMalloc(&y, bytes);
    cudaMemcpy(x, h.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(y, x, bytes, cudaMemcpyDeviceToDevice);
    axpy<<<(n + 255) / 256, 256>>>(4, x, y, n);
    cudaMemcpy(h.data(), y, bytes, cudaMemcpyDeviceToHost);
    for (size_t i = 0; i < n; i++)
        if (h[i] != 5 * (int)i) return 1;
    return 0;
}
