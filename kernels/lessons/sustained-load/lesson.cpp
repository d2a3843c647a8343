// SPDX-License-Identifier: MIT
#include "sustained_load.h"

#include <numeric>

namespace sustained_load {
namespace {

using namespace bench;

void measure([[maybe_unused]] Trial& trial)
{
    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            loadForASecond(trial);
}

// Its "sizes" only number the seconds.
Lesson describe()
{
    Lesson lesson;
    lesson.id = "sustained-load";
    lesson.purpose = Purpose::TestingTheCard;
    lesson.series = {{"fp32", Role::Kernel, "load.cu"}};
    lesson.sizeUnit = SizeUnit::ElapsedSeconds;
    lesson.caches = CachePolicy::Unused;
    lesson.defaultSizes.resize(60);
    std::iota(lesson.defaultSizes.begin(), lesson.defaultSizes.end(), 1);
    lesson.defaultBlockSize = 0;
    lesson.measure = measure;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace sustained_load
