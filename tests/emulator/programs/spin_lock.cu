#include "check.h"

__global__ void countUnderLock(int* lock, int* count)
{
    while (atomicCAS(lock, 0, 1) != 0) { }
    __threadfence();
    ++*count;
    __threadfence();
    atomicExch(lock, 0);
}

// The first warp waits for the last, which a plain loop over the threads would never start.
__global__ void waitForLastWarp(int* flag, int* message, int* received)
{
    if (threadIdx.x == blockDim.x - 1) {
        *message = 42;
        __threadfence();
        atomicExch(flag, 1);
    } else if (threadIdx.x == 0) {
        while (atomicAdd(flag, 0) == 0)
            __nanosleep(20);
        __threadfence();
        *received = *message;
    }
}

int main()
{
    DeviceArray<int> lock(1), count(1), flag(1), message(1), received(1);
    countUnderLock<<<4, 48>>>(lock, count);
    count.expectAll("count", 4 * 48);
    waitForLastWarp<<<1, 96>>>(flag, message, received);
    received.expectAll("message", 42);
}
