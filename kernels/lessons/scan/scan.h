// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace scan {

struct HostData {
    bench::HostArray<unsigned> values;
    bench::HostArray<unsigned> sums;
    bench::HostArray<unsigned> expected;
};

// sums[i] becomes values[0] + … + values[i], wrapping round at 2^32.
struct Task {
    const unsigned* values;
    unsigned* sums;
    std::size_t count;
};

void scanOnOneThread(Task task);
void scanOnAllThreads(Task task);
void measureOnGpu(const bench::Trial& trial, HostData& host);
void surveyGpu();

} // namespace scan
