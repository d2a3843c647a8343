// SPDX-License-Identifier: MIT
#include "transpose.h"

#include "harness/random.h"

namespace transpose {
namespace {

using namespace bench;

void compare(Comparison& comparison)
{
    const std::size_t side = comparison.size();
    auto& in = comparison.input<float>(side * side);
    auto& out = comparison.output<float>(side * side, {0, 0}); // nothing is rounded
    comparison.operations(static_cast<double>(side * side));

    // Each value is made from its place, so the answer needs no transposing.
    parallelFor(side * side, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            in.host()[i] = randomReal<float>(1, i);
    });
    comparison.reference(side, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row)
            for (std::size_t column = 0; column < side; ++column)
                out.host()[row * side + column] = randomReal<float>(1, column * side + row);
    });
    const Task task{in.host(), out.host(), side};
    comparison.cpu([&] { transposeOnOneThread(task); }, [&] { transposeOnAllThreads(task); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, {in.device(), out.device(), side});
    comparison.run();
}

Lesson describe()
{
    Lesson lesson = comparisonLesson("transpose", compare, {32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"textbook", Role::Kernel, "textbook.cuh"},
        {"tiled", Role::Kernel, "tiled.cuh"},
        {"padded", Role::Kernel, "padded.cuh"},
        {"tuned", Role::Kernel, "tuned.cuh"},
        {"cublas", Role::Peer, "cublas_peer.cuh"},
    };
    lesson.sizeUnit = SizeUnit::MatrixSide;
    lesson.emulatedLimits = {2048, 256};
    lesson.maximumSize = 65'535; // the most blocks that a grid has along y
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace transpose
