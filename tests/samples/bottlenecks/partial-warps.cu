#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 24;
    const int block = isMended ? 128 : 100;
    float* values = onDevice(count);
    for (int step = 0; step < 5; ++step)
        smooth<<<(count + block - 1) / block, block>>>(values, count, 10'000);
}
