// SPDX-License-Identifier: MIT
#include "reduction.h"

#include <cfloat>
#include <numeric>

namespace reduction {
namespace {

using namespace bench;

void compare(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& values = comparison.input<float>(count);
    // Rounding can hide a lost element in a large sum, so it is also checked on numbers that add up exactly.
    auto& sum = comparison.output<float>(1, {4 * FLT_EPSILON * static_cast<double>(count)}).addsUpExactly();
    comparison.operations(static_cast<double>(count));
    comparison.bytes(static_cast<double>(count) * sizeof(float));

    comparison.reference(1, [&](std::size_t, std::size_t) {
        sum.host()[0] = static_cast<float>(std::reduce(values.host(), values.host() + count, 0.0, std::plus<double>()));
    });
    comparison.cpu([&] { sum.host()[0] = sumOnOneThread(values.host(), count); },
        [&] { sum.host()[0] = sumOnAllThreads(values.host(), count); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, {values.device(), count, sum.device()});
    comparison.run();
}

Lesson describe()
{
    Lesson lesson = comparisonLesson(
        "reduction", compare, {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"atomics", Role::Kernel, "atomics.cuh"},
        {"shared-tree", Role::Kernel, "shared_tree.cuh"},
        {"packed-tree", Role::Kernel, "packed_tree.cuh"},
        {"shuffles", Role::Kernel, "shuffles.cuh"},
        {"tuned", Role::Kernel, "tuned.cuh"},
        {"cub", Role::Peer, "cub_peer.cuh"},
    };
    lesson.emulatedLimits = {1 << 22, 1 << 17};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.defaultBlockSize = 512;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace reduction
