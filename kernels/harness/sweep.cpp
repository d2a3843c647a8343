// SPDX-License-Identifier: MIT
#include "harness/sweep.h"

#include "harness/memory.h"
#include "harness/shapes.h"
#include "harness/trial.h"

#include <algorithm>
#include <numeric>

namespace bench {
namespace {

std::vector<Setting> settingsFor(const Lesson& lesson, const Options& options)
{
    const bool choosesBlocks = !options.blockSizes.empty() && lesson.defaultBlockSize != 0;
    std::vector<unsigned> blockSizes = choosesBlocks ? options.blockSizes : std::vector{lesson.defaultBlockSize};
    if (!options.block.empty())
        blockSizes = {std::accumulate(options.block.begin(), options.block.end(), 1U, std::multiplies<>())};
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
            gpu().select(options.device);
            return true;
        } catch (const Failure& failure) {
            reportProblem({"gpu-unusable", {}, failure.problem().evidence});
        }
    } else {
        reportProblem({"built-without-cuda"});
    }
    return false;
}

// The card's own tests size their launches themselves, and a check must not pass for having left a size out.
std::optional<Seconds> launchLimitFor([[maybe_unused]] const Lesson& lesson)
{
    if constexpr (builtWithCuda)
        if (lesson.purpose == Purpose::Teaching && !gpu().isUnderChecker())
            return longestSafeLaunch();
    return std::nullopt;
}

// A sweep that leaps to a large size, as one over block sizes does, gives no warning of a slow launch. So a lesson
// with slow steps first climbs through the default sizes that were left out, unseen.
void rehearse(const Lesson& lesson, const Options& options, Roster& roster, std::uint64_t reached, Setting next)
{
    if (!roster.limitsLaunches() || !lesson.timeBudget)
        return;
    for (const std::uint64_t size : lesson.defaultSizes) {
        if (size <= reached || size >= next.size)
            continue;
        Trial trial = Trial(options, roster, {size, next.blockSize}, lesson.demand(size), true).rehearsing();
        lesson.measure(trial);
    }
}

// `reached` is the largest size that has run on the GPU.
void measureSetting(
    const Lesson& lesson, const Options& options, Roster& roster, Setting setting, bool hasGpu, std::uint64_t& reached)
{
    const Demand demand = lesson.demand(setting.size);
    if (!roster.includesAny(setting.size, hasGpu) || !fitsHost(setting.size, demand))
        return;
    hasGpu = hasGpu && fitsDevice(setting.size, demand);
    try {
        if (hasGpu)
            rehearse(lesson, options, roster, std::exchange(reached, std::max(reached, setting.size)), setting);
        Trial trial(options, roster, setting, demand, hasGpu);
        lesson.measure(trial);
    } catch (const Unavailable& unavailable) {
        reportProblem(unavailable.problem());
    } catch (const WrongResult& wrong) {
        Problem problem = wrong.problem();
        if (problem.evidence.empty()) // its sentence gives the size as one number, which is only one side of a shape
            problem.evidence = shapeText(lesson, setting.size);
        throw WrongResult(problem);
    } catch (const std::bad_alloc&) {
        throw Failure({"host-out-of-memory", {std::to_string(setting.size)}});
    }
}

} // namespace

void describe(Lesson& lesson)
{
    try {
        if (lesson.discover)
            lesson.discover(lesson);
    } catch (const Failure&) {
        reportLesson(lesson); // a Run that has failed still says what it is of
        throw;
    }
    reportLesson(lesson);
}

bool sweep(Lesson& lesson, const Options& options)
{
    try {
        const bool hasGpu = openGpu(options); // first, since a benchmark's own CUDA calls must reach the chosen GPU
        describe(lesson);
        const std::vector<Setting> settings = settingsFor(lesson, options);
        reportProgress(0, settings.size());
        if (!hasGpu && lesson.purpose == Purpose::Exercise)
            throw Failure({"exercise-unchecked"});
        Roster roster(lesson, options);
        if (hasGpu)
            roster.limitLaunches(launchLimitFor(lesson));
        std::uint64_t reached = 0;
        for (std::size_t i = 0; i < settings.size(); ++i) {
            measureSetting(lesson, options, roster, settings[i], hasGpu, reached);
            // Not before the first size, so that its points come at once.
            if (i == 0 && hasGpu && lesson.surveysGpu && !options.verifyOnly && !options.takesTurns)
                gpu().surveyCeilings();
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
