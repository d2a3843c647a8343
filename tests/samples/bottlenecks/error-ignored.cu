#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    float* host = pinned(count);
    float* values = onDevice(isMended ? count : count / 2);
    const cudaError_t error = cudaMemcpy(values, host, count * sizeof(float), cudaMemcpyHostToDevice);
    if (isMended && error != cudaSuccess)
        std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    launchSmooth(values, count / 2, 10'000);
}
