// SPDX-License-Identifier: MIT
#include "streams.h"

namespace streams {
namespace {

using namespace bench;

void compare(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    // Different keys have different hashes, so a chunk that lands in the wrong place cannot pass.
    auto& keys = comparison.input<unsigned>(count, [](std::size_t i) { return i + 1; });
    auto& hashes = comparison.output<unsigned>(count);
    const CpuSide onCpu = [&](std::size_t begin, std::size_t end) {
        hashOnCpu(keys.host() + begin, hashes.host() + begin, end - begin);
    };
    [[maybe_unused]] const Task task{keys.host(), hashes.host(), keys.device(), hashes.device(), count};

    comparison.reference(count, onCpu);
    comparison.cpu([&] { onCpu(0, count); }, [&] { parallelFor(count, onCpu); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addPageableStep(comparison, task);
    comparison.run();

    // The other steps pin these same arrays, so they come afterwards.
    if constexpr (builtWithCuda) {
        if (comparison.usesGpu()) {
            comparison.reference(count, onCpu);
            runPinnedSteps(comparison, task);
        }
    }
}

Lesson describe()
{
    Lesson lesson = comparisonLesson(
        "streams", compare, {1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 22, 1 << 24});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"one-stream", Role::WithCopies, "one_stream.cuh"},
        {"pinned", Role::WithCopies, "pinned.cuh"},
        {"chunks", Role::WithCopies, "chunks.cuh"},
        {"graph", Role::WithCopies, "graph.cuh"},
    };
    lesson.emulatedLimits = {1 << 20, 1 << 14};
    lesson.maximumSize = 1 << 28; // so that a small card ends the launch before a display's watchdog would
    // No kernel is timed alone, so there is no block size to choose, and no roofline.
    lesson.defaultBlockSize = 0;
    lesson.surveysGpu = false;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace streams
