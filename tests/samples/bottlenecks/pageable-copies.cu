#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    std::vector<float> pageable(isMended ? 0 : count);
    float* host = isMended ? pinned(count) : pageable.data();
    float* values = onDevice(count);
    for (int frame = 0; frame < 18; ++frame) {
        launchSmooth(values, count, 1000);
        cudaMemcpy(host, values, count * sizeof(float), cudaMemcpyDeviceToHost);
    }
}
