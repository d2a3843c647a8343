// Runs Floyd-Warshall in place, storing every cell though row and column k never change in step k.
#include <algorithm>
#define N 40
__global__ void through(int* d, int k)
{
    int j = blockIdx.x * 8 + threadIdx.x, i = blockIdx.y * 8 + threadIdx.y;
    d[i * N + j] = min(d[i * N + j], d[i * N + k] + d[k * N + j]);
}
int main()
{
    int want[N * N], got[N * N], *d;
    for (int c = 0; c < N * N; c++) want[c] = c / N == c % N ? 0 : 1 + c * c % 97;
    cudaMalloc(&d, sizeof want);
    cudaMemcpy(d, want, sizeof want, cudaMemcpyHostToDevice);
    for (int k = 0; k < N; k++) {
        through<<<dim3(N / 8, N / 8), dim3(8, 8)>>>(d, k);
        for (int c = 0; c < N * N; c++) want[c] = std::min(want[c], want[c / N * N + k] + want[k * N + c % N]);
    }
    cudaMemcpy(got, d, sizeof got, cudaMemcpyDeviceToHost);
    return !std::equal(got, got + N * N, want);
}
