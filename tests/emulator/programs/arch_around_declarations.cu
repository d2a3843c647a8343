// The programming guide's idiom for cards that lack a function.
#include "check.h"

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double* address, double value)
{
    return *address = -value;
}
#endif

#ifdef __CUDA_ARCH__
#define STEP 2
__device__ double onlyOnDevice()
{
    return 0.25;
}
#else
#define STEP 7
#endif

#if __CUDA_ARCH__ >= 700
__device__ int generation()
{
    return 2;
}
#else
__device__ int generation()
{
    return 1;
}
#endif

__global__ void accumulate(double* total)
{
#ifdef __CUDA_ARCH__
    atomicAdd(total, onlyOnDevice() * STEP * generation());
#endif
}

int main()
{
    DeviceArray<double> total(1);
    accumulate<<<2, 32>>>(total);
    total.expectAll("device", 64);
    printf("host: step %d\n", STEP);
}
