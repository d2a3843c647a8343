#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    std::vector<float> pageable(isMended ? 0 : 2 * count);
    float* host = isMended ? pinned(2 * count) : pageable.data();
    float* values = onDevice(2 * count);
    cudaStream_t streams[2];
    for (cudaStream_t& stream : streams)
        cudaStreamCreate(&stream);
    for (int frame = 0; frame < 60; ++frame) {
        const int first = frame % 2 * count;
        launchSmooth(values + first, count, 2000, streams[frame % 2]);
        cudaMemcpyAsync(
            host + first, values + first, count * sizeof(float), cudaMemcpyDeviceToHost, streams[frame % 2]);
    }
}
