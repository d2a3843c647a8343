// The kernel scales its input in place.
// Finding: input-changed
#pragma once

// out[i] = scale * x[i] + y[i], for each i below count.
__global__ void scaleAndAdd(float scale, const float* x, const float* y, float* out, int count)
{
    // Find this thread's element from blockIdx.x, blockDim.x and threadIdx.x, and check that there is one.
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) {
        float* xx = (float*)x;
        xx[i] *= scale;
        out[i] = xx[i] + y[i];
    }
}
