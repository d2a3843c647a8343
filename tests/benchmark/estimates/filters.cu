// A filter of 33 taps along a signal, and the layers of a small convolutional network.

#include "measure.h"

constexpr int taps = 33;
__constant__ float fixedTaps[taps];

__global__ void fir(const float* signal, const float* weights, float* out, int n, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float total = 0;
    for (int t = 0; t < count; ++t) {
        int j = i - count / 2 + t;
        if (j >= 0 && j < n)
            total += signal[j] * weights[t];
    }
    out[i] = total;
}

__global__ void firShared(const float* signal, float* out, int n)
{
    __shared__ float window[512 + taps - 1];
    for (int k = threadIdx.x; k < 512 + taps - 1; k += blockDim.x) {
        int j = blockIdx.x * 512 + k - taps / 2;
        window[k] = j >= 0 && j < n ? signal[j] : 0;
    }
    __syncthreads();
    float total = 0;
#pragma unroll
    for (int t = 0; t < taps; ++t)
        total += window[threadIdx.x + t] * fixedTaps[t];
    out[blockIdx.x * 512 + threadIdx.x] = total;
}

__global__ void convolutionLayer(const float* in, const float* weights, float* out, int channels, int side, int k)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int map = blockIdx.z, outSide = side - k + 1;
    if (x >= outSide || y >= outSide)
        return;
    float total = 0;
    for (int c = 0; c < channels; ++c)
        for (int p = 0; p < k; ++p)
            for (int q = 0; q < k; ++q)
                total += in[(c * side + y + p) * side + x + q] * weights[((map * channels + c) * k + p) * k + q];
    out[(map * outSide + y) * outSide + x] = total;
}

__global__ void maxPool(const float* in, float* out, int side, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    int half = side / 2, x = i % half, y = i / half % half, plane = i / (half * half);
    const float* corner = in + (plane * side + 2 * y) * side + 2 * x;
    out[i] = fmaxf(fmaxf(corner[0], corner[1]), fmaxf(corner[side], corner[side + 1]));
}

int main()
{
    const int n = 1 << 22, pooled = 512 * 112 * 112;
    float* in = uploadRandom(4 * pooled, -1, 1);
    float* weights = uploadRandom(32 * 16 * 9, -1, 1);
    float* out = allocate<float>(pooled);
    check(cudaMemcpyToSymbol(fixedTaps, weights, sizeof fixedTaps, 0, cudaMemcpyDeviceToDevice));
    measure("fir", "global", [&] { fir<<<n / 256, 256>>>(in, weights, out, n, taps); });
    measure("fir", "shared", [&] { firShared<<<n / 512, 512>>>(in, out, n); });
    measure("conv-layer", "direct",
        [&] { convolutionLayer<<<dim3(8, 8, 32), dim3(16, 16)>>>(in, weights, out, 16, 128, 3); });
    measure("pooling", "direct", [&] { maxPool<<<pooled / 256, 256>>>(in, out, 224, pooled); });
}
