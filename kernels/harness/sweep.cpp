// SPDX-License-Identifier: MIT
#include "harness/sweep.h"

#include "harness/memory.h"
#include "harness/trial.h"

namespace bench {
namespace {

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

void surveyGpu([[maybe_unused]] const Lesson& lesson, [[maybe_unused]] const Options& options)
{
    if constexpr (builtWithCuda)
        if (lesson.surveyGpu && !options.verifyOnly && cudaBuild().emulation == Emulation::None)
            lesson.surveyGpu();
}

void measureSetting(const Lesson& lesson, const Options& options, Roster& roster, Setting setting, bool hasGpu)
{
    const Demand demand = lesson.demand(setting.size);
    if (!roster.includesAny(setting.size, hasGpu) || !fitsHost(setting.size, demand))
        return;
    hasGpu = hasGpu && fitsDevice(setting.size, demand);
    try {
        Trial trial(options, roster, setting, demand, hasGpu);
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
        if (!hasGpu && lesson.purpose == Purpose::Exercise)
            throw Failure({"exercise-unchecked"});
        Roster roster(lesson, options);
        for (std::size_t i = 0; i < settings.size(); ++i) {
            measureSetting(lesson, options, roster, settings[i], hasGpu);
            if (i == 0 && hasGpu) // not before it, so that the first points come at once
                surveyGpu(lesson, options);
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
