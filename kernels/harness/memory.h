// SPDX-License-Identifier: MIT
#pragma once

#include "harness/lesson.h"
#include "harness/problem.h"

// Whether a size fits, asked before allocating: swapping would spoil the times.
namespace bench {

// A machine's memory at one moment.
struct MemoryRoom {
    double spareOnHost = 0;
    double freeOnDevice = 0;
    bool isShared = false;

    [[nodiscard]] double spareOnDevice(double hostBytes) const;
};

[[nodiscard]] double spareHostBytes();
// What is left for the GPU's arrays if the host is still to take `hostBytes`. The GPU must be open.
[[nodiscard]] double spareDeviceBytes(double hostBytes = 0);
[[nodiscard]] Problem memoryShortage(const char* id, std::uint64_t size, double neededBytes, double spareBytes);

// Whether the demand fits in the host's memory. If not, it reports why.
[[nodiscard]] bool fitsHost(std::uint64_t size, const Demand& demand);
// Whether the demand fits in the GPU's memory. If not, it reports why. The GPU must be open.
[[nodiscard]] bool fitsDevice(std::uint64_t size, const Demand& demand);
// How many more programs whose arrays have this size would fit beside this one. The GPU must be open.
[[nodiscard]] double roomForMorePrograms(double arrayBytes);

} // namespace bench
