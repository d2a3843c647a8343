// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace scan {

// sums[i] becomes values[0] + … + values[i], wrapping round at 2^32.
struct Task {
    const unsigned* values;
    unsigned* sums;
    std::size_t count;
};

void scanOnOneThread(Task task);
void scanOnAllThreads(Task task);
// The task's arrays are on the GPU.
void addGpuSteps(bench::Comparison& comparison, Task task);

} // namespace scan
