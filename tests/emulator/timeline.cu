// SPDX-License-Identifier: MIT
// Small programs for timeline_test.cpp, chosen by the first argument.
#include <csignal>
#include <cstdio>
#include <cublas_v2.h>
#include <curand.h>
#include <emu/estimates.h>
#include <functional>
#include <map>
#include <nvtx3/nvtx3.hpp>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr int count = 1 << 22;
constexpr size_t bytes = count * sizeof(float);

__global__ void increase(float* values)
{
    values[blockIdx.x * blockDim.x + threadIdx.x] += 1;
}

__global__ void divide(int* values)
{
    values[0] = 7 / values[1];
}

template <typename Value = float>
Value* onDevice()
{
    Value* values = nullptr;
    cudaMalloc(&values, bytes);
    return values;
}

float* pinned()
{
    float* values = nullptr;
    cudaMallocHost(&values, bytes);
    return values;
}

cudaStream_t newStream()
{
    cudaStream_t stream = nullptr;
    cudaStreamCreate(&stream);
    return stream;
}

void describe()
{
    cudaDeviceProp device;
    cudaGetDeviceProperties(&device, 0);
    void* memory = nullptr;
    const cudaError_t tooMuch = cudaMalloc(&memory, device.totalGlobalMem + 1);
    const char* const card = warpdesk_emu::estimatedCardName();
    printf("%s|%d|%d.%d|%d|%zu|%s|%s", device.name, device.multiProcessorCount, device.major, device.minor,
        device.l2CacheSize, device.totalGlobalMem, cudaGetErrorName(tooMuch), card != nullptr ? card : "none");
}

// Prints what an upload and then a download take together. The host's code takes no time there, so this is exact.
void copyBothWays(const std::string& how)
{
    std::vector<float> pageable(count);
    float* const from = how == "pageable" ? pageable.data() : pinned();
    float *const to = pinned(), *const first = onDevice(), *const second = onDevice();
    const cudaStream_t up = newStream(), down = how == "default" ? nullptr : newStream();
    cudaEvent_t uploaded = nullptr;
    cudaEventCreate(&uploaded);
    const auto upload = [&] { cudaMemcpyAsync(first, from, bytes, cudaMemcpyHostToDevice, up); };
    warpdesk_emu::beginEstimate(true);
    if (how == "thread")
        std::thread([&] { upload(), cudaStreamSynchronize(up); }).join();
    else
        upload();
    cudaEventRecord(uploaded, up);
    if (how == "event")
        cudaStreamWaitEvent(down, uploaded);
    if (how == "same-way")
        cudaMemcpyAsync(second, to, bytes, cudaMemcpyHostToDevice, down);
    else
        cudaMemcpyAsync(to, second, bytes, cudaMemcpyDeviceToHost, down);
    const warpdesk_emu::EstimatedTime time = warpdesk_emu::endEstimate();
    printf("%g %g %g %g", time.gpuSeconds, time.roundTripSeconds, time.low, time.high);
}

// Prints how many times longer two kernels in two streams take than one.
void launchTwo(unsigned blocks)
{
    const std::vector<float*> arrays{onDevice(), onDevice()};
    const auto secondsFor = [&](int kernels) {
        warpdesk_emu::beginEstimate(true);
        for (int i = 0; i < kernels; ++i)
            increase<<<blocks, 256, 0, newStream()>>>(arrays[i]);
        return warpdesk_emu::endEstimate().gpuSeconds;
    };
    printf("%g", secondsFor(2) / secondsFor(1));
}

void plain()
{
    std::vector<float> host(count);
    const nvtx3::scoped_range range("größe");
    float* const values = onDevice();
    cudaMemcpy(values, host.data(), bytes, cudaMemcpyHostToDevice);
    increase<<<64, 128, 512>>>(values);
    cudaGetLastError();
    if (cudaMemset(values, 0, 2 * bytes) == cudaSuccess)
        return;
    cudaMemcpy(host.data(), values, bytes, cudaMemcpyDeviceToHost);
    cudaFree(values);
    printf("%g", host[0]);
}

void graph()
{
    float* const values = onDevice();
    const cudaStream_t stream = newStream();
    cudaGraph_t captured = nullptr;
    cudaGraphExec_t ready = nullptr;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    for (int step = 0; step < 3; ++step)
        increase<<<1, 32, 0, stream>>>(values);
    cudaStreamEndCapture(stream, &captured);
    cudaGraphInstantiate(&ready, captured, 0);
    cudaGraphLaunch(ready, stream);
    cudaGraphLaunch(ready, stream);
}

// The host writes before the first launch and the third.
void managed(bool prefetches)
{
    float* values = nullptr;
    cudaMallocManaged(&values, bytes);
    for (int step = 0; step < 3; ++step) {
        if (step != 1)
            std::fill_n(values, count, 10.0F * step);
        if (prefetches)
            cudaMemPrefetchAsync(values, bytes, {cudaMemLocationTypeDevice, 0}, 0);
        increase<<<count / 256, 256>>>(values);
        cudaDeviceSynchronize();
    }
}

void libraries()
{
    float *const x = onDevice(), *const y = onDevice();
    curandGenerator_t generator = nullptr;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandGenerateUniform(generator, x, 1024);
    cublasHandle_t handle = nullptr;
    cublasCreate(&handle);
    cublasScopy(handle, count, x, 1, y, 1);
}

void endBadly(const std::string& how)
{
    int* const values = onDevice<int>();
    cudaMemset(values, 0, bytes);
    if (how == "problem")
        divide<<<1, 1>>>(values);
    raise(how == "crash" ? SIGSEGV : SIGKILL);
}

} // namespace

int main(int, char** arguments)
{
    const std::string how = arguments[2];
    const std::map<std::string, std::function<void()>> programs{{"describe", describe}, {"plain", plain},
        {"graph", graph}, {"kernels", [&] { launchTwo(how == "small" ? 4 : count / 256); }}, {"libraries", libraries},
        {"copies", [&] { copyBothWays(how); }}, {"managed", [&] { managed(how == "prefetch"); }},
        {"end", [&] { endBadly(how); }}};
    programs.at(arguments[1])();
}
