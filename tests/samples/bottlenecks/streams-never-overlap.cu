#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    float* host = pinned(2 * count);
    float* values = onDevice(2 * count);
    cudaStream_t streams[2];
    for (cudaStream_t& stream : streams)
        cudaStreamCreate(&stream);
    for (int frame = 0; frame < 100; ++frame) {
        const int first = frame % 2 * count;
        const cudaStream_t stream = streams[frame % 2];
        cudaMemcpyAsync(values + first, host + first, count * sizeof(float), cudaMemcpyHostToDevice, stream);
        launchSmooth(values + first, count, 2000, isMended ? stream : nullptr); // the default waits for all others
    }
}
