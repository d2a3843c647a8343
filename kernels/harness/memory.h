// SPDX-License-Identifier: MIT
#pragma once

#include "harness/lesson.h"
#include "harness/problem.h"

// Whether a size fits, asked before allocating: swapping would spoil the times.
namespace bench {

[[nodiscard]] double spareHostBytes();
[[nodiscard]] Problem memoryShortage(const char* id, std::uint64_t size, double neededBytes, double spareBytes);

// Whether the demand fits in the host's memory. If not, it reports why.
[[nodiscard]] bool fitsHost(std::uint64_t size, const Demand& demand);
// Whether the demand fits in the GPU's memory. If not, it reports why. The GPU must be open.
[[nodiscard]] bool fitsDevice(std::uint64_t size, const Demand& demand);

} // namespace bench
