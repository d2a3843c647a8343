// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <vector>

namespace bench {

struct Quartiles {
    Seconds lower;
    Seconds median;
    Seconds upper;
};

// `times` must not be empty.
[[nodiscard]] Quartiles quartilesOf(std::vector<Seconds> times);

// Samples until the median is known well enough, or the budget ends: a live plot cannot wait for perfection.
struct StoppingRule {
    std::size_t minimumSamples = 3;
    std::size_t preferredSamples = 7; // taken past the budget, unless that would use it six times over
    std::size_t samplesToJudgeNoise = 15;
    std::size_t maximumSamples = 200;
    double settledError = 0.005; // the standard error of the median, as a share of it
    Seconds budget = std::chrono::milliseconds(40); // wall time for each series, flushes included

    // For an emulated time that has an estimate beside it, and so is of little interest.
    [[nodiscard]] static StoppingRule brief();
    [[nodiscard]] bool isSatisfied(const std::vector<Seconds>& times, Seconds spent) const;
};

} // namespace bench
