#include "check.h"

__managed__ int total = 5;
__device__ __managed__ int values[32];

__global__ void accumulate(int* doubled)
{
    atomicAdd(&total, values[threadIdx.x]);
    doubled[threadIdx.x] *= 2;
}

int main()
{
    for (int i = 0; i < 32; ++i)
        values[i] = i;
    accumulate<<<1, 32>>>(values);
    finishKernels();
    EXPECT(total == 501 && values[31] == 62);
    printf("total %d, last %d\n", total, values[31]);
}
