#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    const int block = isMended ? 256 : 2048;
    float* values = onDevice(count);
    smooth<<<count / block, block>>>(values, count, 10'000);
    if (const cudaError_t error = isMended ? cudaGetLastError() : cudaSuccess; error != cudaSuccess)
        std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
}
