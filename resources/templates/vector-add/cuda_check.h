#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

// CUDA reports errors only to those who ask, so wrap every call in this.
#define CUDA_CHECK(call) checkCuda((call), #call, __FILE__, __LINE__)

inline void checkCuda(cudaError_t status, const char* call, const char* file, int line)
{
    if (status == cudaSuccess)
        return;
    std::fprintf(stderr, "%s:%d: error: %s failed: %s (%s)\n", file, line, call, cudaGetErrorString(status),
        cudaGetErrorName(status));
    std::exit(1);
}
