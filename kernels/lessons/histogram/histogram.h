// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace histogram {

inline constexpr unsigned binCount = 256;

// bins[v] becomes the number of bytes whose value is v.
struct Task {
    const std::uint8_t* bytes;
    std::size_t count;
    unsigned* bins;
};

void countOnOneThread(Task task);
void countOnAllThreads(Task task);
// The task's arrays are on the GPU. `suffix` ends each series' id.
void addGpuSteps(bench::Comparison& comparison, Task task, const std::string& suffix);

} // namespace histogram
