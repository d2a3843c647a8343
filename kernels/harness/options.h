// SPDX-License-Identifier: MIT
#pragma once

#include "harness/sampling.h"

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

struct Options {
    bool describe = false;
    std::string lesson; // may stay empty in a program with one lesson
    std::vector<std::uint64_t> sizes; // empty for the lesson's own
    std::vector<unsigned> blockSizes;
    int device = 0;
    bool cpuOnly = false;
    bool gpuOnly = false;
    bool verifyOnly = false;
    bool keepsBudget = true;
    StoppingRule stoppingRule;
    std::string pictureFile; // for a live demo, in place of a sweep
};

inline constexpr const char* usage
    = "Options: [--describe] [--lesson ID] [--sizes N,N...] [--blocks N,N...] [--device N] [--samples N]\n"
      "         [--cpu-only] [--gpu-only] [--verify-only] [--no-budget] [--live FILE]\n";

// Throws std::invalid_argument.
[[nodiscard]] Options parseOptions(const std::vector<std::string>& arguments);

} // namespace bench
