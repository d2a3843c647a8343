// Adds two million numbers with a shared tree whose last steps are ordered by __syncwarp.
#include <cstdio>
typedef unsigned long long u64;
__global__ void addUp(u64* total)
{
    __shared__ u64 s[256];
    unsigned t = threadIdx.x;
    s[t] = blockIdx.x * 256 + t;
    __syncthreads();
    for (unsigned w = 128; w >= 32; w /= 2) {
        if (t < w) s[t] += s[t + w];
        __syncthreads();
    }
    if (t >= 32) return;
    for (unsigned w = 16; w; w /= 2) {
        if (t < w) s[t] += s[t + w];
        __syncwarp();
    }
    if (t == 0) atomicAdd(total, s[0]);
}
int main()
{
    const u64 n = 1 << 21;
    u64 got = 0, *total;
    cudaMalloc(&total, sizeof got);
    cudaMemset(total, 0, sizeof got);
    addUp<<<n / 256, 256>>>(total);
    cudaMemcpy(&got, total, sizeof got, cudaMemcpyDeviceToHost);
    printf("%llu\n", got);
    return got != n * (n - 1) / 2;
}
