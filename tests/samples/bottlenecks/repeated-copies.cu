#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    constexpr int steps = 100;
    float* host = pinned(count);
    float* values = onDevice(count);
    for (int step = 0; step < steps; ++step) {
        launchSmooth(values, count, 1000);
        if (!isMended || step == steps - 1)
            cudaMemcpy(host, values, count * sizeof(float), cudaMemcpyDeviceToHost);
    }
}
