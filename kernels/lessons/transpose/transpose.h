// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace transpose {

// The rows of `in` become the columns of `out`. Both are side × side, stored row by row.
struct Task {
    const float* in;
    float* out;
    std::size_t side;
};

void transposeOnOneThread(Task task);
void transposeOnAllThreads(Task task);
// The task's arrays are on the GPU.
void addGpuSteps(bench::Comparison& comparison, Task task);

} // namespace transpose
