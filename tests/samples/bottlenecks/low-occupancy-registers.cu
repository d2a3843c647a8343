#include "twin.cuh"

// Holds `held` values at once, and then fetches what each of them points to, one after another.
template <int held>
__global__ void gather(const int* next, int* sums)
{
    const int first = blockIdx.x * blockDim.x * held + threadIdx.x;
    int values[held];
#pragma unroll
    for (int i = 0; i < held; ++i)
        values[i] = static_cast<const volatile int*>(next)[first + i * blockDim.x];
    int sum = 0;
#pragma unroll
    for (int i = held - 1; i >= 0; --i)
        sum += next[first + i * blockDim.x + values[i] + sum];
    sums[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

void work(bool isMended)
{
    constexpr int count = 160 << 18;
    constexpr int block = 256;
    const int* next = reinterpret_cast<int*>(onDevice(count));
    int* sums = reinterpret_cast<int*>(onDevice(count));
    for (int step = 0; step < 200; ++step) {
        if (isMended)
            gather<16><<<count / block / 16, block>>>(next, sums);
        else
            gather<80><<<count / block / 80, block>>>(next, sums);
    }
}
