// SPDX-License-Identifier: MIT
#include "scan.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

namespace scan {
namespace {

using namespace bench;

// Random, and odd and even in turn, so that no difference of neighbours is 0.
unsigned sumUpTo(std::size_t count)
{
    return count == 0 ? 0 : static_cast<unsigned>(randomBits(1, count) << 1U | count % 2);
}

void measure(Trial& trial)
{
    const std::size_t count = trial.size();
    HostData host{HostArray<unsigned>(count), HostArray<unsigned>(count), HostArray<unsigned>(count)};
    // The values are made from the answer. Integers are not rounded, so every sum must match exactly.
    parallelFor(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            host.expected[i] = sumUpTo(i + 1);
            host.values[i] = host.expected[i] - sumUpTo(i);
        }
    });

    CpuTimer timer;
    HostCheck<unsigned> check(host.sums, host.expected);
    const Task task{host.values.data(), host.sums.data(), count};
    trial.measure({{"cpu-one-thread", timer, check, {[&] { scanOnOneThread(task); }}}});
    trial.measure({{"cpu-all-threads", timer, check, {[&] { scanOnAllThreads(task); }}}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "scan";
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"doubling", Role::Kernel, "doubling.cuh"},
        {"work-efficient", Role::Kernel, "work_efficient.cuh"},
        {"in-registers", Role::Kernel, "in_registers.cuh"},
        {"single-pass", Role::Kernel, "single_pass.cuh"},
        {"cub", Role::Peer, "cub_peer.cuh"},
    };
    lesson.defaultSizes = {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28};
    lesson.emulatedLimits = {1 << 20, 1 << 14};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t size) {
        const auto count = static_cast<double>(size);
        return Demand{12 * count, 8.25 * count, 8 * count, count};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace scan
