// SPDX-License-Identifier: MIT
#include "histogram.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

#include <mutex>

namespace histogram {
namespace {

using namespace bench;

// Random bytes, of which `whitePercent` are 255, as in a picture of a page. They are counted as they are made.
void fill(HostData& host, unsigned whitePercent)
{
    std::fill_n(host.expected.data(), binCount, 0);
    std::mutex guard;
    parallelFor(host.bytes.size(), [&](std::size_t begin, std::size_t end) {
        std::vector<unsigned> counts(binCount);
        for (std::size_t i = begin; i < end; ++i) {
            const std::uint64_t bits = randomBits(1, i);
            const auto byte = static_cast<std::uint8_t>((bits >> 32U) % 100 < whitePercent ? 255 : bits);
            host.bytes[i] = byte;
            ++counts[byte];
        }
        const std::lock_guard lock(guard);
        std::transform(counts.begin(), counts.end(), host.expected.data(), host.expected.data(), std::plus<>());
    });
}

void measure(Trial& trial)
{
    HostData host{HostArray<std::uint8_t>(trial.size())};
    fill(host, 0);

    CpuTimer timer;
    HostCheck<unsigned> check(host.bins, host.expected);
    const Task task{host.bytes.data(), trial.size(), host.bins.data()};
    trial.measure({{"cpu-one-thread", timer, check, {[&] { countOnOneThread(task); }}}});
    trial.measure({{"cpu-all-threads", timer, check, {[&] { countOnAllThreads(task); }}}});

    if constexpr (builtWithCuda) {
        if (trial.usesGpu()) {
            measureOnGpu(trial, host, "");
            fill(host, 90);
            measureOnGpu(trial, host, "-skewed");
        }
    }
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "histogram";
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"atomics", Role::Kernel, "atomics.cuh"},
        {"block-copies", Role::Kernel, "block_copies.cuh"},
        {"wide-loads", Role::Kernel, "wide_loads.cuh"},
        {"lane-copies", Role::Kernel, "lane_copies.cuh"},
        {"cub", Role::Peer, "cub_peer.cuh"},
    };
    for (Series series : std::vector(lesson.series.begin() + 2, lesson.series.end())) {
        series.id += "-skewed";
        series.prominence = Prominence::OneClickAway;
        series.peer = "cub-skewed";
        lesson.series.push_back(series);
    }
    lesson.defaultSizes = {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28};
    lesson.emulatedLimits = {1 << 20, 1 << 17};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.defaultBlockSize = 1024;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t size) {
        const auto count = static_cast<double>(size);
        return Demand{count, count, count, count};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace histogram
