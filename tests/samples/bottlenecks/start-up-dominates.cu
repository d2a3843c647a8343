#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 24;
    for (int file = 0; file < 10; ++file) {
        float* values = onDevice(count);
        launchSmooth(values, count, 250'000);
        cudaDeviceSynchronize();
        if (!isMended) // as if each file had a process of its own
            cudaDeviceReset();
    }
}
