#include "offset.cuh"
#include "scale.h"

static __device__ float apply(float value, float operand)
{
    return value * operand;
}

static __global__ void scale(float2* points, float factor)
{
    points[threadIdx.x].x = shifted(apply(points[threadIdx.x].x, factor));
}

void launchScale(float2* points, int count, float factor)
{
    const float half = 0.5f;
    cudaMemcpyToSymbol(offset, &half, sizeof half);
    scale<<<1, count>>>(points, factor);
    shift<<<1, count>>>(points);
}
