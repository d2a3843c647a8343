// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

#include <numeric>

namespace mandelbrot {
namespace {

using namespace bench;

// The reference is the plainest code, and it also counts the operations.
template <typename Real>
void runIn(Comparison& comparison, const Buffer<unsigned>& counts)
{
    constexpr double operationsPerStep = 7; // three multiply-adds and a doubling; the test for leaving is overhead
    const auto side = static_cast<unsigned>(comparison.size());
    const auto task = taskFor<Real>(wholeSet, side, counts.host());
    comparison.reference(1, [&](std::size_t, std::size_t) {
        forEachRow(Engine::AllThreads, side, [&](unsigned row) {
            for (unsigned column = 0; column < side; ++column)
                task.counts[std::size_t{row} * side + column]
                    = countOnFrom<Real>({0, 0}, pointAt(task, column, row), 0, task.limit);
        });
        comparison.operations(operationsPerStep * std::accumulate(task.counts, task.counts + counts.size(), 0.0));
    });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, taskFor<Real>(wholeSet, side, counts.device()));
    comparison.run();
}

void compare(Comparison& comparison)
{
    auto& counts = comparison.output<unsigned>(comparison.size() * comparison.size());
    const auto task = taskFor<float>(wholeSet, static_cast<unsigned>(comparison.size()), counts.host());
    comparison.cpu([&] { countOnCpu(task, Engine::OneThread); }, [&] { countOnCpu(task, Engine::AllThreads); });
    runIn<float>(comparison, counts);
    if (comparison.usesGpu()) // doubles round differently, so they have counts of their own
        runIn<double>(comparison, counts);
}

Lesson describe()
{
    Lesson lesson = comparisonLesson("mandelbrot", compare, {32, 64, 128, 256, 512, 1024, 2048, 4096});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"textbook", Role::Kernel, "textbook.cuh"},
        {"compact-warps", Role::Kernel, "compact_warps.cuh", Prominence::OneClickAway},
        {"batched", Role::Kernel, "batched.cuh"},
        {"double", Role::Kernel, "gpu_steps.cu"},
        {"with-copies", Role::WithCopies, "gpu_steps.cu"},
    };
    lesson.sizeUnit = SizeUnit::PictureSide;
    lesson.emulatedLimits = {512, 64};
    lesson.maximumSize = 8192;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(60);
    lesson.rechecksUpToBytes = 0;
    lesson.makeScene = makeScene;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace mandelbrot
