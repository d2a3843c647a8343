// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace matmul {

// c = a × b. All are side × side, stored row by row.
struct Task {
    const float* a;
    const float* b;
    float* c;
    unsigned side;
};

void multiplyOnOneThread(Task task);
void multiplyOnAllThreads(Task task);
void multiplyWithOpenBlas(Task task);
// The reference, for the rows from `begin` up to `end`.
void multiplyInDoubles(Task task, std::size_t begin, std::size_t end);
// The task's arrays are on the GPU.
void addGpuSteps(bench::Comparison& comparison, Task task);

} // namespace matmul
