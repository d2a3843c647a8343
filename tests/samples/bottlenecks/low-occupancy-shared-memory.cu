#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 26;
    constexpr int block = 128;
    const int sharedBytes = isMended ? block * sizeof(float) : 48 << 10; // far more than a block needs
    float* values = onDevice(count);
    for (int step = 0; step < 50; ++step)
        smooth<<<count / block, block, sharedBytes>>>(values, count, 1);
}
