// SPDX-License-Identifier: MIT
#include "harness/sweep.h"

#include "harness/json.h"
#include "harness/trial.h"

#include <algorithm>

namespace bench {
namespace {

// The rest is for the desktop, the driver and the cache flushes.
constexpr double usableHostShare = 0.8;
constexpr double usableGpuShare = 0.9;
constexpr double checkedMemoryFactor = 5; // EmuDebug keeps records of about four times the memory that it watches

std::vector<Setting> settingsFor(const Lesson& lesson, const Options& options)
{
    const bool choosesBlocks = !options.blockSizes.empty() && lesson.defaultBlockSize != 0;
    const std::vector<unsigned> blockSizes = choosesBlocks ? options.blockSizes : std::vector{lesson.defaultBlockSize};
    std::vector<Setting> settings;
    for (const std::uint64_t size : options.sizes.empty() ? lesson.defaultSizes : options.sizes)
        for (const unsigned blockSize : blockSizes)
            settings.push_back({size, blockSize});
    return settings;
}

bool fits(const char* problemId, std::uint64_t size, double neededBytes, double usableBytes)
{
    if (neededBytes > usableBytes)
        reportProblem({problemId, {std::to_string(size), numberText(neededBytes), numberText(usableBytes)}});
    return neededBytes <= usableBytes;
}

bool openGpu(const Options& options)
{
    if (options.cpuOnly)
        return false;
    if constexpr (builtWithCuda) {
        try {
            selectDevice(options.device);
            return true;
        } catch (const Failure& failure) {
            reportProblem({"gpu-unusable", {}, failure.problem().evidence});
        }
    } else {
        reportProblem({"built-without-cuda"});
    }
    return false;
}

[[maybe_unused]] bool fitsDevice(std::uint64_t size, const Demand& demand, Emulation emulation, double freeBytes)
{
    if (emulation == Emulation::None)
        return fits("gpu-memory-short", size, demand.gpuBytes, usableGpuShare * freeBytes);
    // The emulator's device memory comes out of the host's.
    const double factor = emulation == Emulation::Debug ? checkedMemoryFactor : 1;
    const double spareBytes = usableHostShare * availableHostBytes() - demand.hostBytes;
    return fits("emulator-memory-short", size, factor * demand.gpuBytes,
        std::min(spareBytes, factor * usableGpuShare * freeBytes));
}

void measureSetting(const Lesson& lesson, const Options& options, Setting setting, bool hasGpu)
{
    const Demand demand = lesson.demand(setting.size);
    if (!fits("host-memory-short", setting.size, demand.hostBytes, usableHostShare * availableHostBytes()))
        return;
    if constexpr (builtWithCuda)
        hasGpu = hasGpu && fitsDevice(setting.size, demand, cudaBuild().emulation, freeDeviceBytes());
    try {
        Trial trial(options, setting, demand, hasGpu);
        lesson.measure(trial);
    } catch (const Unavailable& unavailable) {
        reportProblem(unavailable.problem());
    } catch (const std::bad_alloc&) {
        throw Failure({"host-out-of-memory", {std::to_string(setting.size)}});
    }
}

} // namespace

bool sweep(const Lesson& lesson, const Options& options)
{
    try {
        const std::vector<Setting> settings = settingsFor(lesson, options);
        reportProgress(0, settings.size());
        const bool hasGpu = openGpu(options);
        for (std::size_t i = 0; i < settings.size(); ++i) {
            measureSetting(lesson, options, settings[i], hasGpu);
            reportProgress(i + 1, settings.size());
        }
        reportDone();
        return true;
    } catch (const Failure& failure) {
        reportProblem(failure.problem());
    } catch (const std::exception& error) {
        reportProblem({"program-threw", {}, error.what()});
    }
    return false;
}

} // namespace bench
