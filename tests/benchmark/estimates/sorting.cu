// Parts of sorts: short runs sorted in a block, a prefix sum, and keeping the elements that pass a test.

#include "measure.h"

__global__ void oddEven(const float* in, float* out)
{
    __shared__ float run[128];
    int t = threadIdx.x;
    run[t] = in[blockIdx.x * 128 + t];
    __syncthreads();
    for (int phase = 0; phase < 128; ++phase) {
        if (t % 2 == phase % 2 && t < 127 && run[t] > run[t + 1]) {
            float larger = run[t];
            run[t] = run[t + 1];
            run[t + 1] = larger;
        }
        __syncthreads();
    }
    out[blockIdx.x * 128 + t] = run[t];
}

__global__ void byRank(const float* in, float* out)
{
    __shared__ float run[128];
    int t = threadIdx.x;
    float mine = run[t] = in[blockIdx.x * 128 + t];
    __syncthreads();
    int rank = 0;
    for (int j = 0; j < 128; ++j)
        rank += run[j] < mine || (run[j] == mine && j < t);
    out[blockIdx.x * 128 + rank] = mine;
}

__global__ void scanByWarps(const float* in, float* out)
{
    __shared__ float totals[8];
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32, i = blockIdx.x * 256 + threadIdx.x;
    float value = in[i];
    for (int gap = 1; gap < 32; gap <<= 1) {
        float other = __shfl_up_sync(0xffffffff, value, gap);
        if (lane >= gap)
            value += other;
    }
    if (lane == 31)
        totals[warp] = value;
    __syncthreads();
    for (int w = 0; w < warp; ++w)
        value += totals[w];
    out[i] = value;
}

__global__ void scanBySections(const float* in, float* out)
{
    __shared__ float data[128 * 32];
    for (int i = threadIdx.x; i < 4096; i += 128)
        data[i] = in[blockIdx.x * 4096 + i];
    __syncthreads();
    for (int i = 1; i < 32; ++i)
        data[threadIdx.x * 32 + i] += data[threadIdx.x * 32 + i - 1];
    __syncthreads();
    for (int i = threadIdx.x; i < 4096; i += 128)
        out[blockIdx.x * 4096 + i] = data[i];
}

__global__ void keepSmall(const float* in, float* out, int* kept, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && in[i] < 0.25f)
        out[atomicAdd(kept, 1)] = in[i];
}

int main()
{
    const int n = 1 << 21;
    float* in = uploadRandom(n);
    float* out = allocate<float>(n);
    int* kept = allocate<int>(1);
    measure("sort-runs", "odd-even", [&] { oddEven<<<2048, 128>>>(in, out); });
    measure("sort-runs", "rank", [&] { byRank<<<2048, 128>>>(in, out); });
    measure("scan-blocks", "shuffles", [&] { scanByWarps<<<n / 256, 256>>>(in, out); });
    measure("scan-sections", "shared", [&] { scanBySections<<<n / 4096, 128>>>(in, out); });
    measure("compact", "atomic", [&] { keepSmall<<<n / 256, 256>>>(in, out, kept, n); });
}
