#pragma once

extern __constant__ float offset;

__device__ float shifted(float value);
__global__ void shift(float2* points);
