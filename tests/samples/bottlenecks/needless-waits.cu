#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 20;
    float* values = onDevice(count);
    for (int step = 0; step < 1000; ++step) {
        launchSmooth(values, count, 600);
        if (!isMended)
            cudaDeviceSynchronize();
    }
}
