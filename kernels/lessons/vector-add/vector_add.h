// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace vector_add {

// sum[i] = a[i] + b[i] for each i below count. The pointers are all to host memory, or all to the GPU's.
struct Vectors {
    const float* a;
    const float* b;
    float* sum;
    std::size_t count;
};

void addOnOneThread(const float* a, const float* b, float* sum, std::size_t count);
void addOnAllThreads(const float* a, const float* b, float* sum, std::size_t count);
void addGpuSteps(bench::Comparison& comparison, const bench::Buffer<float>& a, const bench::Buffer<float>& b,
    const bench::Buffer<float>& sum);

} // namespace vector_add
