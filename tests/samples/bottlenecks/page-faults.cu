#include "twin.cuh"

void prefetch(float* values, int count, bool toGpu)
{
#if CUDART_VERSION >= 13000
    cudaMemPrefetchAsync(
        values, count * sizeof(float), {toGpu ? cudaMemLocationTypeDevice : cudaMemLocationTypeHost, 0}, 0);
#else
    cudaMemPrefetchAsync(values, count * sizeof(float), toGpu ? 0 : cudaCpuDeviceId);
#endif
}

void work(bool isMended)
{
    constexpr int count = 1 << 21;
    float* values = nullptr;
    cudaMallocManaged(&values, count * sizeof(float));
    for (int frame = 0; frame < 10; ++frame) {
        for (int i = 0; i < count; i += 1024)
            values[i] = frame;
        if (isMended)
            prefetch(values, count, true);
        launchSmooth(values, count, 1000);
        if (isMended)
            prefetch(values, count, false);
        cudaDeviceSynchronize();
    }
}
