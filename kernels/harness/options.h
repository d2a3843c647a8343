// SPDX-License-Identifier: MIT
#pragma once

#include "harness/lesson.h"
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
    std::vector<unsigned> block; // its extents, in place of the block sizes
    std::vector<std::vector<std::uint64_t>> shapes; // in place of the lesson's own
    std::string onlySeries;
    int device = 0;
    bool cpuOnly = false;
    bool gpuOnly = false;
    bool verifyOnly = false;
    bool ignoresBudget = false;
    // Only the last size is timed, once for each character of standard input. Several programs can then get ready
    // together, and be timed one at a time.
    bool takesTurns = false;
    StoppingRule stoppingRule;
    bool asksForSamples = false; // the rule's minimum is the user's
    std::string pictureFile; // for a live demo, in place of a sweep

    // The parser and the usage text are both made from this list.
    template <typename Reader>
    void read(Reader& in)
    {
        in.flag("--describe", describe);
        in.text("--lesson", "ID", lesson);
        in.numbers("--sizes", sizes, largestSize);
        in.numbers("--blocks", blockSizes, 1024U);
        in.extents("--block", block, 65'536U);
        in.shapes("--shapes", shapes, largestSize);
        in.text("--only", "SERIES", onlySeries);
        in.number("--device", device, 0, 1023);
        in.number("--samples", stoppingRule.minimumSamples, std::size_t{1}, std::size_t{10'000});
        in.flag("--cpu-only", cpuOnly);
        in.flag("--gpu-only", gpuOnly);
        in.flag("--verify-only", verifyOnly);
        in.flag("--no-budget", ignoresBudget);
        in.flag("--take-turns", takesTurns);
        in.text("--live", "FILE", pictureFile);
    }
};

[[nodiscard]] std::string usage();
// Throws std::invalid_argument.
[[nodiscard]] Options parseOptions(const std::vector<std::string>& arguments);

} // namespace bench
