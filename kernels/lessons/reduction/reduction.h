// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace reduction {

struct HostData {
    bench::HostArray<float> values;
    bench::HostArray<float> sum{1};
    bench::HostArray<float> expected{1};
    bench::Tolerance tolerance = {};
};

// *sum becomes the total of values[0] to values[count - 1]. Both are on the GPU.
struct Task {
    const float* values;
    std::size_t count;
    float* sum;
};

[[nodiscard]] float sumOnOneThread(const float* values, std::size_t count);
[[nodiscard]] float sumOnAllThreads(const float* values, std::size_t count);
void measureOnGpu(const bench::Trial& trial, HostData& host);
void surveyGpu();

} // namespace reduction
