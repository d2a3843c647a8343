// SPDX-License-Identifier: MIT
#include "matmul.h"

#include <cfloat>

namespace matmul {
namespace {

using namespace bench;

constexpr unsigned largestForPlainLoops = 4096; // past it, one pass could take minutes

void compare(Comparison& comparison)
{
    const auto side = static_cast<unsigned>(comparison.size());
    const std::size_t count = comparison.size() * side;
    auto& a = comparison.input<float>(count);
    auto& b = comparison.input<float>(count);
    auto& c
        = comparison.output<float>(count, {2.0 * FLT_EPSILON * (side + 1)}); // too tight for TF32, or a lost product
    comparison.operations(2.0 * static_cast<double>(count) * side);

    const Task task{a.host(), b.host(), c.host(), side};
    const auto plainLoops = [task](void (*multiply)(Task)) {
        return [=] {
            if (task.side > largestForPlainLoops)
                throw Unavailable({"cpu-too-slow", {std::to_string(largestForPlainLoops)}});
            multiply(task);
        };
    };
    comparison.reference(side, [&](std::size_t begin, std::size_t end) { multiplyInDoubles(task, begin, end); });
    comparison.cpu(plainLoops(multiplyOnOneThread), plainLoops(multiplyOnAllThreads));
    comparison.cpuLibrary("openblas", [&] { multiplyWithOpenBlas(task); }).hasOwnThreads();
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, {a.device(), b.device(), c.device(), side});
    comparison.run();
}

Lesson describe()
{
    Lesson lesson = comparisonLesson("matmul", compare, {32, 64, 128, 256, 512, 1024, 2048, 4096});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"openblas", Role::CpuLibrary, "openblas_peer.cpp"},
        {"textbook", Role::Kernel, "textbook.cuh"},
        {"shared-tiles", Role::Kernel, "shared_tiles.cuh", Prominence::OneClickAway},
        {"register-tiles", Role::Kernel, "register_tiles.cuh", Prominence::OneClickAway},
        {"wide-accesses", Role::Kernel, "wide_accesses.cuh", Prominence::OneClickAway},
        {"double-buffered", Role::Kernel, "double_buffered.cuh"},
        {"cublas", Role::Peer, "cublas_peer.cuh"},
        {"with-copies", Role::WithCopies, "gpu_steps.cu"},
    };
    lesson.sizeUnit = SizeUnit::MatrixSide;
    lesson.emulatedLimits = {512, 64};
    lesson.maximumSize = 16'384;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(60);
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace matmul
