// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace matmul {

struct HostData {
    bench::HostArray<float> a;
    bench::HostArray<float> b;
    bench::HostArray<float> c;
    bench::HostArray<float> expected;
    bench::Tolerance tolerance = {};
};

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
void measureOnGpu(const bench::Trial& trial, HostData& host);
void surveyGpu();

} // namespace matmul
