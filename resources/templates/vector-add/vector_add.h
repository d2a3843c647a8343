#pragma once

#include <cstddef>

// Both set sum[i] = a[i] + b[i] for each i below count, in ordinary host memory.
// This header is plain C++, so the rest of the program needs to know nothing of CUDA.
void addOnCpu(const float* a, const float* b, float* sum, std::size_t count);
void addOnGpu(const float* a, const float* b, float* sum, std::size_t count);
