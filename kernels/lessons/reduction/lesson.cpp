// SPDX-License-Identifier: MIT
#include "reduction.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

#include <cfloat>
#include <mutex>
#include <numeric>

namespace reduction {
namespace {

using namespace bench;

float sumInDoubles(const HostArray<float>& values)
{
    double sum = 0;
    std::mutex guard;
    parallelFor(values.size(), [&](std::size_t begin, std::size_t end) {
        const double part = std::accumulate(values.data() + begin, values.data() + end, 0.0);
        const std::lock_guard lock(guard);
        sum += part;
    });
    return static_cast<float>(sum);
}

void measureAll(const Trial& trial, HostData& host)
{
    host.expected[0] = sumInDoubles(host.values);
    CpuTimer timer;
    HostCheck<float> check(host.sum, host.expected, host.tolerance);
    const auto onCpu
        = [&](auto sum) { return Work{[&, sum] { host.sum[0] = sum(host.values.data(), trial.size()); }}; };
    trial.measure({{"cpu-one-thread", timer, check, onCpu(sumOnOneThread)}});
    trial.measure({{"cpu-all-threads", timer, check, onCpu(sumOnAllThreads)}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

void measure(Trial& trial)
{
    const auto count = static_cast<double>(trial.size());
    HostData host{HostArray<float>(trial.size())};

    // Rounding can hide a lost element in a large sum. So first come whole numbers, of either sign and so small that
    // their totals stay far below 2^24, where a float is exact: any order of adding must give the very same answer.
    fillWhole(host.values, 1, static_cast<unsigned>(std::min(0x1p20 / std::sqrt(count), 1000.0)));
    measureAll(trial.checkingOnly(), host);

    fillRandom(host.values, 2);
    host.tolerance.absolute = 4 * FLT_EPSILON * count;
    measureAll(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "reduction";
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
    lesson.defaultSizes = {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28};
    lesson.emulatedLimits = {1 << 20, 1 << 17};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.defaultBlockSize = 512;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t size) {
        const auto count = static_cast<double>(size);
        return Demand{4 * count, 4 * count, 4 * count, count};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace reduction
