// A transpose in the three steps that the advice leads through. -DSTEP picks one.
#include <cstdio>
#include <vector>

#ifndef STEP
#define STEP 1
#endif

constexpr int n = 2048;

__global__ void transpose(const float* in, float* out)
{
    const int x = blockIdx.x * 32 + threadIdx.x;
    const int y = blockIdx.y * 32 + threadIdx.y;
#if STEP == 1
    out[x * n + y] = in[y * n + x];
#else
    __shared__ float tile[32][STEP == 2 ? 32 : 33];
    tile[threadIdx.y][threadIdx.x] = in[y * n + x];
    __syncthreads();
    out[(blockIdx.x * 32 + threadIdx.y) * n + blockIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
#endif
}

int main()
{
    std::vector<float> host(n * n);
    host[5] = 1;
    const size_t bytes = host.size() * sizeof(float);
    float* in = nullptr;
    float* out = nullptr;
    cudaMalloc(&in, bytes);
    cudaMalloc(&out, bytes);
    cudaMemcpy(in, host.data(), bytes, cudaMemcpyHostToDevice);
    transpose<<<dim3(n / 32, n / 32), dim3(32, 32)>>>(in, out);
    cudaMemcpy(host.data(), out, bytes, cudaMemcpyDeviceToHost);
    cudaDeviceProp card;
    cudaGetDeviceProperties(&card, 0);
    printf("%s on %d.%d\n", host[5 * n] == 1 ? "right" : "wrong", card.major, card.minor);
}
