// Converts three million temperatures; bug: the guard lets one thread of the last block past the end.
#include <cstdio>
#include <vector>
__global__ void toFahrenheit(float* t, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n) // fault
        t[i] = t[i] * 1.8f + 32.0f; // fault
}
int main()
{
    const int n = 3000000;
    std::vector<float> t(n, 20.0f);
    float* d;
    cudaMalloc(&d, n * sizeof(float));
    cudaMemcpy(d, t.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    toFahrenheit<<<(n + 511) / 512, 512>>>(d, n);
    cudaMemcpy(t.data(), d, n * sizeof(float), cudaMemcpyDeviceToHost);
    printf("%.1f\n", t.back());
    return 0;
}
