// Multiplies matrices in tiles; bug: no barrier before the next tile overwrites the current one.
#include <iostream>
constexpr int T = 16, W = 48;
__global__ void product(const float* A, const float* B, float* C)
{
    __shared__ float left[T][T], right[T][T];
    int x = threadIdx.x, y = threadIdx.y;
    int r = blockIdx.y * T + y, c = blockIdx.x * T + x;
    float acc = 0;
    for (int p = 0; p < W; p += T) {
        left[y][x] = A[r * W + p + x]; // fault
        right[y][x] = B[(p + y) * W + c]; // fault
        __syncthreads();
        for (int k = 0; k < T; ++k) acc += left[y][k] * right[k][x]; // fault
    }
    C[r * W + c] = acc;
}
int main()
{
    float *A, *B, *C;
    for (float** m : {&A, &B, &C}) cudaMallocManaged(m, W * W * sizeof(float));
    for (int i = 0; i < W * W; ++i) A[i] = i % 7, B[i] = i % 11;
    product<<<dim3(W / T, W / T), dim3(T, T)>>>(A, B, C);
    cudaDeviceSynchronize();
    std::cout << C[100] << '\n';
    return 0;
}
