// SPDX-License-Identifier: MIT
#include "harness/memory.h"

#include "harness/events.h"
#include "harness/json.h"
#include "harness/platform.h"

#include <algorithm>

namespace bench {
namespace {

// The rest is for the desktop, the driver and the cache flushes.
constexpr double usableHostShare = 0.8;
constexpr double usableGpuShare = 0.9;
constexpr double checkedMemoryFactor = 5; // the checks keep records of about four times the memory that they watch

bool fits(const char* problemId, std::uint64_t size, double neededBytes, double spareBytes)
{
    if (neededBytes > spareBytes)
        reportProblem(memoryShortage(problemId, size, neededBytes, spareBytes));
    return neededBytes <= spareBytes;
}

} // namespace

double spareHostBytes()
{
    return usableHostShare * availableHostBytes();
}

Problem memoryShortage(const char* id, std::uint64_t size, double neededBytes, double spareBytes)
{
    return {id, {std::to_string(size), numberText(neededBytes), numberText(spareBytes)}};
}

bool fitsHost(std::uint64_t size, const Demand& demand)
{
    return fits("host-memory-short", size, demand.hostBytes, spareHostBytes());
}

bool fitsDevice(std::uint64_t size, const Demand& demand)
{
    Emulation emulation = Emulation::None;
    double spareBytes = 0;
    if constexpr (builtWithCuda) {
        emulation = cudaBuild().emulation;
        spareBytes = usableGpuShare * freeDeviceBytes();
    }
    if (emulation == Emulation::None)
        return fits("gpu-memory-short", size, demand.gpuBytes, spareBytes);
    // The emulator's device memory comes out of the host's.
    const double factor = emulation != Emulation::Release ? checkedMemoryFactor : 1;
    return fits("emulator-memory-short", size, factor * demand.gpuBytes,
        std::min(spareHostBytes() - demand.hostBytes, factor * spareBytes));
}

} // namespace bench
