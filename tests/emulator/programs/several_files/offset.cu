#include "offset.cuh"

__constant__ float offset;

// scale.cu has a function of the same name.
static __device__ float apply(float value, float operand)
{
    return value + operand;
}

__device__ float shifted(float value)
{
    return apply(value, offset);
}

__global__ void shift(float2* points)
{
    points[threadIdx.x].y = shifted(points[threadIdx.x].y);
}
