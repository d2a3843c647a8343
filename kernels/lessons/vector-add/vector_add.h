// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace vector_add {

struct HostData {
    bench::HostArray<float> a;
    bench::HostArray<float> b;
    bench::HostArray<float> sum;
    bench::HostArray<float> expected;
};

// sum[i] = a[i] + b[i] for each i below count. The pointers are all to host memory, or all to the GPU's.
struct Vectors {
    const float* a;
    const float* b;
    float* sum;
    std::size_t count;
};

void addOnOneThread(const float* a, const float* b, float* sum, std::size_t count);
void addOnAllThreads(const float* a, const float* b, float* sum, std::size_t count);
void measureOnGpu(bench::Trial& trial, HostData& host);
void surveyGpu();

} // namespace vector_add
