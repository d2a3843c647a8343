#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    float* kept = isMended ? onDevice(count) : nullptr;
    for (int step = 0; step < 100; ++step) {
        float* scratch = isMended ? kept : onDevice(count);
        launchSmooth(scratch, count, 1000);
        if (!isMended)
            cudaFree(scratch);
    }
}
