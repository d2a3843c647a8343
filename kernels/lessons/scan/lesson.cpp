// SPDX-License-Identifier: MIT
#include "scan.h"

#include "harness/random.h"

namespace scan {
namespace {

using namespace bench;

// Random, and odd and even in turn, so that no difference of neighbours is 0.
unsigned sumUpTo(std::size_t count)
{
    return count == 0 ? 0 : static_cast<unsigned>(randomBits(1, count) << 1U | count % 2);
}

void compare(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& values = comparison.input<unsigned>(count);
    auto& sums = comparison.output<unsigned>(count);
    comparison.operations(static_cast<double>(count));

    // The values are made from the answer. Integers are not rounded, so every sum must match exactly.
    parallelFor(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            values.host()[i] = sumUpTo(i + 1) - sumUpTo(i);
    });
    comparison.reference(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            sums.host()[i] = sumUpTo(i + 1);
    });
    const Task task{values.host(), sums.host(), count};
    comparison.cpu([&] { scanOnOneThread(task); }, [&] { scanOnAllThreads(task); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, {values.device(), sums.device(), count});
    comparison.run();
}

Lesson describe()
{
    Lesson lesson = comparisonLesson(
        "scan", compare, {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"doubling", Role::Kernel, "doubling.cuh"},
        {"work-efficient", Role::Kernel, "work_efficient.cuh"},
        {"in-registers", Role::Kernel, "in_registers.cuh"},
        {"single-pass", Role::Kernel, "single_pass.cuh"},
        {"cub", Role::Peer, "cub_peer.cuh"},
    };
    lesson.emulatedLimits = {1 << 22, 1 << 14};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace scan
