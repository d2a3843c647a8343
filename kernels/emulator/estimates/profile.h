// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/caches.h"
#include "estimates/contention.h"
#include "estimates/pipeline.h"

namespace warpdesk_emu::estimates {

// What a sample of a launch's blocks showed, scaled up to all of them.
struct Profile {
    Residency residency;
    unsigned threads = 0; // of a block
    LineCounters lines;
    Counters busiestBlock;
    Latency meanBlock;
    Latency longestBlock;
    std::vector<Footprint> footprints;
    double blocksInRun = 1; // that were sampled one after another
    double hotSpotSeconds = 0;
    // As shares of the blocks' mean work: its standard deviation among them, and the standard error of that mean
    double unevenness = 0;
    double samplingError = 0;
    std::string unknown;

    std::uint64_t blocksSampled = 0;
    double cost = 0; // in visits to hooks
};

// Runs every block of the grid, in order. Those of the sample cost about `allowance` visits, but the first is always
// one.
[[nodiscard]] Profile runAndProfile(const Grid& grid, double allowance, const CardModel& card);

// For another launch of the same kernel.
[[nodiscard]] Profile scaledTo(const Grid& grid, Profile profile, const CardModel& card);

} // namespace warpdesk_emu::estimates
