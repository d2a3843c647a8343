// SPDX-License-Identifier: MIT
#include "ocean.h"

namespace ocean {
namespace {

using namespace bench;

constexpr unsigned largestCheckedPicture = 2048;

void compare(Comparison& comparison)
{
    const auto side = static_cast<unsigned>(comparison.size());
    const std::size_t count = comparison.size() * side;
    // A sea's short waves are too faint to show a mistake, so the transform is checked on noise. Each output is about
    // as large as the side, and losing one input would move it by about 1.
    auto& in = comparison.input<Complex, float>(count);
    auto& out = comparison.output<Complex, float>(count, {5e-6 * side});
    auto& scratch = comparison.scratch<Complex>(count);
    comparison.operations(5 * static_cast<double>(count) * std::log2(count));

    const Task task{in.host(), out.host(), scratch.host(), side};
    comparison.reference(1, [&](std::size_t, std::size_t) { transformPrecisely(task); });
    comparison.cpu([&] { transformOnCpu(task, Engine::OneThread); }, [&] { transformOnCpu(task, Engine::AllThreads); });
    comparison.cpuLibrary("fftw", [&] { transformWithFftw(task, Engine::AllThreads); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, {in.device(), out.device(), scratch.device(), side});
    comparison.run();
    if (comparison.usesGpu() && side <= largestCheckedPicture)
        verifyPicture(*makeScene(side), side, Engine::Gpu, {0, 10, 3});
}

Lesson describe()
{
    Lesson lesson = comparisonLesson("ocean", compare, {32, 64, 128, 256, 512, 1024, 2048});
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"fftw", Role::CpuLibrary, "fftw_peer.cpp"},
        {"textbook", Role::Kernel, "textbook.cuh"},
        {"shared-lines", Role::Kernel, "shared_lines.cuh", Prominence::OneClickAway},
        {"radix-8", Role::Kernel, "radix_8.cuh"},
        {"cufft", Role::Peer, "cufft_peer.cuh"},
        {"with-copies", Role::WithCopies, "gpu_steps.cu"},
    };
    lesson.sizeUnit = SizeUnit::PictureSide;
    lesson.emulatedLimits = {512, 64};
    lesson.smallestPowerOfTwo = 16;
    lesson.maximumSize = 4096; // a line must fit in shared memory
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t side) { // with the picture, which is not among the arrays
        const auto count = static_cast<double>(side * side);
        return Demand{72 * count, 32 * count};
    };
    lesson.rechecksUpToBytes = 0;
    lesson.makeScene = makeScene;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace ocean
