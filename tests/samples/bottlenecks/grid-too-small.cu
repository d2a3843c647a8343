#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 22;
    float* values = onDevice(count);
    for (int step = 0; step < 5; ++step)
        smooth<<<isMended ? count / 256 : 4, 256>>>(values, count, 1000);
}
