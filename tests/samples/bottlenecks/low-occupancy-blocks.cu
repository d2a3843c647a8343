#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 26;
    const int block = isMended ? 256 : 32;
    float* values = onDevice(count);
    for (int step = 0; step < 50; ++step)
        smooth<<<count / block, block>>>(values, count, 1);
}
