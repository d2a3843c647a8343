// Each row of a matrix is scaled to a mean of 0 and a variance of 1.

#include "measure.h"

__global__ void threadForRow(const float* x, const float* gain, float* y, int width)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    x += row * width;
    y += row * width;
    float mean = 0, variance = 0;
    for (int i = 0; i < width; ++i)
        mean += x[i];
    mean /= width;
    for (int i = 0; i < width; ++i)
        variance += (x[i] - mean) * (x[i] - mean);
    float scale = 1.0f / sqrtf(variance / width + 1e-5f);
    for (int i = 0; i < width; ++i)
        y[i] = (x[i] - mean) * scale * gain[i];
}

__device__ float warpSum(float value)
{
    for (int mask = 16; mask > 0; mask >>= 1)
        value += __shfl_xor_sync(0xffffffff, value, mask);
    return value;
}

__global__ void warpForRow(
    const float4* __restrict__ x, const float4* __restrict__ gain, float4* __restrict__ y, int quads)
{
    int row = blockIdx.x * blockDim.y + threadIdx.y;
    float sum = 0, squares = 0;
    for (int i = threadIdx.x; i < quads; i += 32) {
        float4 v = x[row * quads + i];
        sum += v.x + v.y + v.z + v.w;
        squares += v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w;
    }
    float mean = warpSum(sum) / (4 * quads);
    float s = rsqrtf(warpSum(squares) / (4 * quads) - mean * mean + 1e-5f);
    for (int i = threadIdx.x; i < quads; i += 32) {
        float4 v = x[row * quads + i], g = gain[i];
        y[row * quads + i] = make_float4(
            (v.x - mean) * s * g.x, (v.y - mean) * s * g.y, (v.z - mean) * s * g.z, (v.w - mean) * s * g.w);
    }
}

__global__ void everyThreadSums(const float* x, const float* gain, float* y, int width)
{
    extern __shared__ float row[];
    row[threadIdx.x] = x[blockIdx.x * width + threadIdx.x];
    __syncthreads();
    float sum = 0, squares = 0;
    for (int i = 0; i < width; ++i) {
        sum += row[i];
        squares += row[i] * row[i];
    }
    float mean = sum / width;
    y[blockIdx.x * width + threadIdx.x]
        = (row[threadIdx.x] - mean) / sqrtf(squares / width - mean * mean + 1e-5f) * gain[threadIdx.x];
}

int main()
{
    const int rows = 49152, width = 256;
    float* x = uploadRandom(rows * width, -2, 2);
    float* gain = uploadRandom(width);
    float* y = allocate<float>(rows * width);
    const auto byWarps
        = [&](int count) { warpForRow<<<count / 8, dim3(32, 8)>>>((float4*)x, (float4*)gain, (float4*)y, width / 4); };
    measure("norm-48K", "thread-for-row", [&] { threadForRow<<<rows / 128, 128>>>(x, gain, y, width); });
    measure("norm-48K", "warp-for-row", [&] { byWarps(rows); });
    measure("norm-2K", "thread-for-row", [&] { threadForRow<<<8, 256>>>(x, gain, y, width); });
    measure("norm-2K", "every-thread-sums", [&] { everyThreadSums<<<2048, width, width * 4>>>(x, gain, y, width); });
    measure("norm-2K", "warp-for-row", [&] { byWarps(2048); });
}
