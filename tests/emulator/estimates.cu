// Prints a line for each launch: its name, its estimated seconds, its limiter, and what the model has no rate for.
#include <cmath>
#include <cstdio>
#include <emu/estimates.h>
#include <vector>

constexpr int count = 1 << 20;

__device__ int index1()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void copyFours(const float4* in, float4* out)
{
    float4 value = in[index1()];
    value.x += 1;
    out[index1()] = value;
}

__global__ void copyFourFloats(const float* in, float* out)
{
    for (int k = 0; k < 4; ++k)
        out[4 * index1() + k] = in[4 * index1() + k] + 1;
}

__global__ void readBanks(float* out, int stride)
{
    __shared__ float words[1024];
    for (int i = threadIdx.x; i < 1024; i += blockDim.x)
        words[i] = i;
    __syncthreads();
    float sum = 0;
    for (int k = 0; k < 64; ++k)
        sum += words[(threadIdx.x * stride + k) % 1024];
    out[index1()] = sum;
}

template <typename Number>
__global__ void addUp(Number* sum)
{
    atomicAdd(sum, Number(1));
}

// Few of a warp's lanes take part in each request.
__global__ void addInterleaved(const float* in, float* out)
{
    __shared__ float sums[256];
    sums[threadIdx.x] = in[index1()];
    for (int step = 1; step < 256; step *= 2) {
        __syncthreads();
        if (threadIdx.x % (2 * step) == 0)
            sums[threadIdx.x] += sums[threadIdx.x + step];
    }
    if (threadIdx.x == 0)
        out[blockIdx.x] = sums[0];
}

__global__ void addBySwapping(unsigned* sum)
{
    for (unsigned old = *sum, expected = ~old; old != expected;) {
        expected = old;
        old = atomicCAS(sum, expected, expected + 1);
    }
}

template <typename Real>
__device__ Real iterate(Real x, Real factor, int turns)
{
    for (int k = 0; k < turns; ++k)
        x = x * factor + Real(0.5);
    return x;
}

// Lanes part in every turn of the outer loop, and have to meet again for the next.
__global__ void takePaths(float* out, int lanesTogether, int turns)
{
    float x = index1();
    for (int round = 0; round < turns / 50; ++round) {
        if ((threadIdx.x / lanesTogether + round) % 2 == 0)
            x = iterate(x, 0.25F, turns);
        else
            x = -iterate(-x, 0.5F, turns + 1);
    }
    out[index1()] = x;
}

__global__ void iterateDoubles(double* out, int turns)
{
    out[index1()] = iterate<double>(index1(), 0.25, turns);
}

__global__ void walk(const float* in, float* out, int n)
{
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        out[i] = 2 * in[i];
}

__global__ void accumulate(const float* in, float* out, int n)
{
    for (int k = 0; k < n; ++k)
        out[index1()] += in[k];
}

__global__ void accumulateApart(const float* __restrict__ in, float* __restrict__ out, int n)
{
    for (int k = 0; k < n; ++k)
        out[index1()] += in[k];
}

__global__ void greet()
{
    printf("%s", "");
}

// The profiled twin must not take the member for the built-in variable.
struct Shape {
    dim3 blockDim{7, 1, 1};
    __device__ unsigned width() const { return blockDim.x; }
};

__global__ void reverseBlocks(float* out, Shape shape)
{
    extern __shared__ float tile[];
    tile[threadIdx.x] = index1();
    __syncthreads();
    float sine = 0;
    float cosine = 0;
    sincosf(0 * tile[0], &sine, &cosine);
    out[index1()] += tile[blockDim.x - 1 - threadIdx.x] * cosine + __shfl_xor_sync(~0U, shape.width(), 1);
}

template <typename Work>
void estimate(const char* name, Work work, bool emptiesCaches = false)
{
    warpdesk_emu::beginEstimate(emptiesCaches);
    work();
    const warpdesk_emu::EstimatedTime time = warpdesk_emu::endEstimate();
    printf("%s %g %s %s\n", name, time.gpuSeconds, time.limiter != nullptr ? time.limiter : "-",
        time.unknown != nullptr ? time.unknown : "-");
}

int countWrong(float* out)
{
    std::vector<float> results(count);
    cudaMemcpy(results.data(), out, count * sizeof(float), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < count; ++i)
        wrong += results[i] != (i ^ 255) + 7;
    return wrong;
}

int main()
{
    float* in = nullptr;
    float* out = nullptr;
    for (float** array : {&in, &out}) {
        cudaMalloc(array, 16 * count * sizeof(float));
        cudaMemset(*array, 0, 16 * count * sizeof(float));
    }
    estimate("reverse", [&] { reverseBlocks<<<count / 256, 256, 1024>>>(out, Shape{}); });
    printf("wrong %d - -\n", countWrong(out));

    const auto copy = [&](int blocks) { copyFours<<<blocks, 256>>>((const float4*)in, (float4*)out); };
    estimate("fours", [&] { copy(count / 64); });
    estimate("four-floats", [&] { copyFourFloats<<<count / 64, 256>>>(in, out); });
    estimate(
        "cold", [&] { copy(count / 512); }, true);
    estimate("warm", [&] { copy(count / 512); });
    estimate("tiny", [&] { copy(1); });
    estimate("no-conflicts", [&] { readBanks<<<1056, 256>>>(out, 1); });
    estimate("conflicts", [&] { readBanks<<<1056, 256>>>(out, 16); });
    estimate("float-atomics", [&] { addUp<<<count / 256, 256>>>(out); });
    estimate("integer-atomics", [&] { addUp<<<count / 256, 256>>>((int*)out); });
    estimate("few-atomics", [&] { addUp<<<4, 256>>>(out); });
    estimate("swaps", [&] { addBySwapping<<<4, 256>>>((unsigned*)out); });
    estimate("interleaved", [&] { addInterleaved<<<count / 256, 256>>>(in, out); });
    estimate("by-warp", [&] { takePaths<<<1056, 128>>>(out, 32, 200); });
    estimate("by-lane", [&] { takePaths<<<1056, 128>>>(out, 1, 200); });
    estimate("doubles", [&] { iterateDoubles<<<1056, 256>>>((double*)out, 400); });
    estimate("one-block", [&] { walk<<<1, 256>>>(in, out, count / 16); });
    estimate("one-block-longer", [&] { walk<<<1, 256>>>(in, out, count); });
    estimate("in-memory", [&] { accumulate<<<1056, 256>>>(in, out, 100); });
    estimate("restricted", [&] { accumulateApart<<<1056, 256>>>(in, out, 100); });
    estimate("greet", [&] { greet<<<1, 1>>>(); });
}
