// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace transpose {

struct HostData {
    bench::HostArray<float> in;
    bench::HostArray<float> out;
    bench::HostArray<float> expected;
};

// The rows of `in` become the columns of `out`. Both are side × side, stored row by row.
struct Task {
    const float* in;
    float* out;
    std::size_t side;
};

void transposeOnOneThread(Task task);
void transposeOnAllThreads(Task task);
void measureOnGpu(const bench::Trial& trial, HostData& host);
void surveyGpu();

} // namespace transpose
