// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace histogram {

inline constexpr unsigned binCount = 256;

struct HostData {
    bench::HostArray<std::uint8_t> bytes;
    bench::HostArray<unsigned> bins{binCount};
    bench::HostArray<unsigned> expected{binCount};
};

// bins[v] becomes the number of bytes whose value is v.
struct Task {
    const std::uint8_t* bytes;
    std::size_t count;
    unsigned* bins;
};

void countOnOneThread(Task task);
void countOnAllThreads(Task task);
// `suffix` ends each series' id.
void measureOnGpu(const bench::Trial& trial, HostData& host, const std::string& suffix);
void surveyGpu();

} // namespace histogram
