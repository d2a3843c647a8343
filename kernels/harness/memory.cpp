// SPDX-License-Identifier: MIT
#include "harness/memory.h"

#include "harness/cpu_timer.h"
#include "harness/events.h"
#include "harness/json.h"
#include "harness/platform.h"

#include <algorithm>

namespace bench {
namespace {

// The rest is for the desktop, the driver and the GPU's cache flushes.
constexpr double usableHostShare = 0.8;
constexpr double usableGpuShare = 0.9;
constexpr double checkedMemoryFactor = 5; // the checks keep records of about four times the memory that they watch

// The emulator's device memory comes out of the host's, at this many bytes for each. None on a GPU.
std::optional<double> emulatedByteCost()
{
    if constexpr (builtWithCuda)
        if (const Emulation emulation = cudaBuild().emulation; emulation != Emulation::None)
            return emulation != Emulation::Release ? checkedMemoryFactor : 1;
    return std::nullopt;
}

bool fits(const char* problemId, std::uint64_t size, double neededBytes, double spareBytes)
{
    if (neededBytes > spareBytes)
        reportProblem(memoryShortage(problemId, size, neededBytes, spareBytes));
    return neededBytes <= spareBytes;
}

} // namespace

double MemoryRoom::spareOnDevice(double hostBytes) const
{
    // In one pool both sides' arrays must fit together. CUDA's own count there takes the file cache for used memory.
    return isShared ? std::max(0.0, spareOnHost - hostBytes) : usableGpuShare * freeOnDevice;
}

double spareHostBytes()
{
    return usableHostShare * std::max(0.0, availableHostBytes() - evictionBytesToCome());
}

double spareDeviceBytes([[maybe_unused]] double hostBytes)
{
    if constexpr (builtWithCuda) {
        const MemoryRoom room{spareHostBytes(), gpu().freeBytes(), gpu().sharesHostMemory()};
        const double spare = room.spareOnDevice(hostBytes);
        const std::optional<double> cost = emulatedByteCost();
        return cost ? std::min(spare, (room.spareOnHost - hostBytes) / *cost) : spare;
    }
    return 0;
}

Problem memoryShortage(const char* id, std::uint64_t size, double neededBytes, double spareBytes)
{
    return {id, {std::to_string(size), numberText(neededBytes), numberText(spareBytes)}};
}

bool fitsHost(std::uint64_t size, const Demand& demand)
{
    return fits("host-memory-short", size, demand.hostBytes, spareHostBytes());
}

double roomForMorePrograms(double arrayBytes)
{
    constexpr double overheadBytes = 1 << 30; // a context, and perhaps a library
    constexpr double hostCopies = 3; // with the expected and the first values
    const double onHost = hostCopies * arrayBytes + overheadBytes / 2;
    const double onDevice = 2 * arrayBytes + overheadBytes; // with scratch space
    if (gpu().sharesHostMemory())
        return spareHostBytes() / (onHost + onDevice);
    return std::min(spareHostBytes() / onHost, spareDeviceBytes() / onDevice);
}

bool fitsDevice(std::uint64_t size, const Demand& demand)
{
    const std::optional<double> cost = emulatedByteCost();
    return fits(cost ? "emulator-memory-short" : "gpu-memory-short", size, cost.value_or(1) * demand.gpuBytes,
        cost.value_or(1) * spareDeviceBytes(demand.hostBytes));
}

} // namespace bench
