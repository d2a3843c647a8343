// SPDX-License-Identifier: MIT
#include "histogram.h"

#include "harness/random.h"

#include <mutex>

namespace histogram {
namespace {

using namespace bench;

// Random bytes, of which `whitePercent` are 255, as in a picture of a page. Gives their counts, taken as they are made.
std::vector<unsigned> fill(const Buffer<std::uint8_t>& bytes, unsigned whitePercent)
{
    std::vector<unsigned> totals(binCount);
    std::mutex guard;
    parallelFor(bytes.size(), [&](std::size_t begin, std::size_t end) {
        std::vector<unsigned> counts(binCount);
        for (std::size_t i = begin; i < end; ++i) {
            const std::uint64_t bits = randomBits(1, i);
            const auto byte = static_cast<std::uint8_t>((bits >> 32U) % 100 < whitePercent ? 255 : bits);
            bytes.host()[i] = byte;
            ++counts[byte];
        }
        const std::lock_guard lock(guard);
        std::transform(counts.begin(), counts.end(), totals.begin(), totals.begin(), std::plus<>());
    });
    return totals;
}

void compare(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& bytes = comparison.input<std::uint8_t>(count);
    auto& bins = comparison.output<unsigned>(binCount);
    comparison.operations(static_cast<double>(count));
    comparison.bytes(static_cast<double>(count));

    const auto runWith = [&](unsigned whitePercent, [[maybe_unused]] const char* suffix) {
        const std::vector<unsigned> counts = fill(bytes, whitePercent);
        comparison.reference(
            1, [&](std::size_t, std::size_t) { std::copy(counts.begin(), counts.end(), bins.host()); });
        if constexpr (builtWithCuda)
            if (comparison.usesGpu())
                addGpuSteps(comparison, {bytes.device(), count, bins.device()}, suffix);
        comparison.run();
    };
    const Task task{bytes.host(), count, bins.host()};
    comparison.cpu([&] { countOnOneThread(task); }, [&] { countOnAllThreads(task); });
    runWith(0, "");
    if (comparison.usesGpu())
        runWith(90, "-skewed");
}

Lesson describe()
{
    Lesson lesson = comparisonLesson(
        "histogram", compare, {1 << 8, 1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28});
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
    lesson.emulatedLimits = {1 << 22, 1 << 17};
    lesson.maximumSize = INT32_MAX; // older CUB counts with an int
    lesson.defaultBlockSize = 1024;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace histogram
