// A fully connected layer: each output is a row of inputs times a row of weights, plus a bias, through ReLU.

#include "measure.h"

__global__ void direct(const float* x, const float* w, const float* bias, float* y, int inputs, int outputs)
{
    int unit = blockIdx.x * blockDim.x + threadIdx.x;
    int sample = blockIdx.y * blockDim.y + threadIdx.y;
    float total = bias[unit];
    for (int i = 0; i < inputs; ++i)
        total += x[sample * inputs + i] * w[unit * inputs + i];
    y[sample * outputs + unit] = fmaxf(total, 0.0f);
}

__global__ void weightsTransposed(const float* x, const float* w, const float* bias, float* y, int inputs, int outputs)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    int sample = id / outputs, unit = id % outputs;
    float total = bias[unit];
    for (int i = 0; i < inputs; ++i)
        total += x[sample * inputs + i] * w[i * outputs + unit];
    y[id] = fmaxf(total, 0.0f);
}

template <int Width>
__global__ void tiles(const float* x, const float* w, const float* bias, float* y, int inputs, int outputs)
{
    __shared__ float xs[32][32];
    __shared__ float ws[32][Width];
    int tx = threadIdx.x, ty = threadIdx.y;
    float total = bias[blockIdx.x * 32 + tx];
    for (int first = 0; first < inputs; first += 32) {
        xs[ty][tx] = x[(blockIdx.y * 32 + ty) * inputs + first + tx];
        ws[ty][tx] = w[(blockIdx.x * 32 + ty) * inputs + first + tx];
        __syncthreads();
        for (int i = 0; i < 32; ++i)
            total += xs[ty][i] * ws[tx][i];
        __syncthreads();
    }
    y[(blockIdx.y * 32 + ty) * outputs + blockIdx.x * 32 + tx] = fmaxf(total, 0.0f);
}

__global__ void eightEach(const float* x, const float* w, const float* bias, float* y, int inputs, int outputs)
{
    __shared__ float xs[64 * 8];
    __shared__ float ws[8 * 64];
    int column = threadIdx.x % 64, group = threadIdx.x / 64;
    float totals[8] = {0};
    for (int first = 0; first < inputs; first += 8) {
        xs[threadIdx.x] = x[(blockIdx.y * 64 + threadIdx.x / 8) * inputs + first + threadIdx.x % 8];
        ws[threadIdx.x] = w[(first + group) * outputs + blockIdx.x * 64 + column];
        __syncthreads();
        for (int i = 0; i < 8; ++i) {
            float weight = ws[i * 64 + column];
            for (int r = 0; r < 8; ++r)
                totals[r] += xs[(group * 8 + r) * 8 + i] * weight;
        }
        __syncthreads();
    }
    int unit = blockIdx.x * 64 + column;
    for (int r = 0; r < 8; ++r)
        y[(blockIdx.y * 64 + group * 8 + r) * outputs + unit] = fmaxf(totals[r] + bias[unit], 0.0f);
}

int main()
{
    const int batch = 1024, inputs = 192, outputs = 1024;
    float* x = uploadRandom(batch * inputs, -1, 1);
    float* w = uploadRandom(outputs * inputs, -1, 1);
    float* b = uploadRandom(outputs);
    float* y = allocate<float>(batch * outputs);
    const dim3 square(32, 32);
    measure("linear", "direct", [&] { direct<<<dim3(64, 64), dim3(16, 16)>>>(x, w, b, y, inputs, outputs); });
    measure("linear", "transposed", [&] { weightsTransposed<<<4096, 256>>>(x, w, b, y, inputs, outputs); });
    measure("linear", "tiles", [&] { tiles<32><<<square, square>>>(x, w, b, y, inputs, outputs); });
    measure("linear", "padded-tiles", [&] { tiles<33><<<square, square>>>(x, w, b, y, inputs, outputs); });
    measure("linear", "eight-each", [&] { eightEach<<<dim3(16, 16), 512>>>(x, w, b, y, inputs, outputs); });
    measure("linear-one-sample", "transposed", [&] { weightsTransposed<<<4, 256>>>(x, w, b, y, inputs, outputs); });
}
