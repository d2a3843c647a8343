#pragma once

#include "core/trace/trace.h"

// How a kernel's launch fits its GPU.
namespace warpdesk {

inline constexpr int threadsInWarp = 32;

enum class ResidencyLimit { Warps, Blocks, Registers, SharedMemory };

struct Residence {
    int blocks = 0; // that one multiprocessor holds at once
    double occupancy = 0;
    ResidencyLimit limit = ResidencyLimit::Warps;
};

[[nodiscard]] int warpsIn(const Dimensions& block);
// The theoretical occupancy. Nothing if the GPU did not describe itself.
[[nodiscard]] std::optional<Residence> residenceOf(const Operation& kernel, const TracedGpu& gpu);

} // namespace warpdesk
