#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    constexpr int steps = 40;
    float* host = pinned(count);
    float* values = onDevice(count);
    for (int step = 0; step < steps; ++step) {
        if (!isMended || step == 0)
            cudaMemcpy(values, host, count * sizeof(float), cudaMemcpyHostToDevice);
        launchSmooth(values, count, 1000);
        if (!isMended || step == steps - 1)
            cudaMemcpy(host, values, count * sizeof(float), cudaMemcpyDeviceToHost);
    }
}
