// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace reduction {

// *sum becomes the total of values[0] to values[count - 1]. Both are on the GPU.
struct Task {
    const float* values;
    std::size_t count;
    float* sum;
};

[[nodiscard]] float sumOnOneThread(const float* values, std::size_t count);
[[nodiscard]] float sumOnAllThreads(const float* values, std::size_t count);
void addGpuSteps(bench::Comparison& comparison, Task task);

} // namespace reduction
