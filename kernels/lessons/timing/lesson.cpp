// SPDX-License-Identifier: MIT
#include "timing.h"

namespace timing {
namespace {

using namespace bench;

void measure([[maybe_unused]] Trial& trial)
{
    if constexpr (builtWithCuda) {
        if (trial.usesGpu()) {
            measureStopwatches(trial);
            measureLaunches(trial);
            measureColdCall(trial);
        }
    }
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "timing";
    lesson.series = {
        {"no-synchronise", Role::Stopwatch, "stopwatches.cu"},
        {"cold-call", Role::Stopwatch, "cold_call.cu"},
        {"synchronise", Role::Stopwatch, "stopwatches.cu"},
        {"events", Role::Stopwatch, "stopwatches.cu"},
        {"mean-of-many", Role::Stopwatch, "stopwatches.cu"},
        {"in-kernel", Role::Stopwatch, "spin.cu"},
        {"launch-singly", Role::Launch, "launches.cu"},
        {"launch-batched", Role::Launch, "launches.cu"},
        {"launch-graph", Role::Launch, "launches.cu"},
    };
    lesson.sizeUnit = SizeUnit::Microseconds;
    lesson.caches = CachePolicy::Unused;
    lesson.defaultSizes = {1'000};
    lesson.maximumSize = 100'000; // longer kernels would freeze a desktop that shares the GPU
    lesson.defaultBlockSize = 0;
    lesson.measure = measure;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace timing
