#include "check.h"

__host__ __device__ int side()
{
#ifdef __CUDA_ARCH__
    return 1 + threadIdx.x;
#else
    return -1;
#endif
}

template <typename Bits>
__host__ __device__ int countBits(Bits bits)
{
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 200
    return __popc(bits);
#else
    return __builtin_popcount(bits);
#endif
}

__global__ void ask(int* values)
{
#if __CUDA_ARCH__ >= 700
    values[threadIdx.x] = 100 * side() + countBits(threadIdx.x);
#endif
}

int main()
{
#ifdef __CUDA_ARCH__
    puts("main saw __CUDA_ARCH__");
#endif
    DeviceArray<int> values(16);
    ask<<<1, 16>>>(values);
    values.expect("device", [](int i) { return 100 * (i + 1) + countBits(i); });
    printf("host: %d\n", side());
}
