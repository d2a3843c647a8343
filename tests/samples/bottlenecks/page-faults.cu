#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 24;
    float* values = nullptr;
    cudaMallocManaged(&values, count * sizeof(float));
    for (int i = 0; i < count; ++i)
        values[i] = 1;
    if (isMended) {
#if CUDART_VERSION >= 13000
        cudaMemPrefetchAsync(values, count * sizeof(float), {cudaMemLocationTypeDevice, 0}, 0);
#else
        cudaMemPrefetchAsync(values, count * sizeof(float), 0);
#endif
    }
    launchSmooth(values, count, 1000);
}
