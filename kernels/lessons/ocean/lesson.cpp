// SPDX-License-Identifier: MIT
#include "ocean.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

namespace ocean {
namespace {

using namespace bench;

constexpr unsigned largestCheckedPicture = 2048;

void measure(Trial& trial)
{
    const auto side = static_cast<unsigned>(trial.size());
    const std::size_t floats = 2 * trial.size() * trial.size();
    // A sea's short waves are too faint to show a mistake, so the transform is checked on noise. Each output is about
    // as large as the side, and losing one input would move it by about 1.
    HostData host{HostArray<float>(floats), HostArray<float>(floats), HostArray<float>(floats), {5e-6 * side}};
    HostArray<float> scratch(floats);
    fillRandom(host.in, 1);
    const Task task{asComplex(host.in.data()), asComplex(host.out.data()), asComplex(scratch.data()), side};
    transformPrecisely({task.in, asComplex(host.expected.data()), task.scratch, side});

    CpuTimer timer;
    HostCheck<float> check(host.out, host.expected, host.tolerance);
    trial.measure({{"cpu-one-thread", timer, check, {[&] { transformOnCpu(task, Engine::OneThread); }}}});
    trial.measure({{"cpu-all-threads", timer, check, {[&] { transformOnCpu(task, Engine::AllThreads); }}}});
    trial.measure({{"fftw", timer, check, {[&] { transformWithFftw(task, Engine::AllThreads); }}}});

    if constexpr (builtWithCuda) {
        if (!trial.usesGpu())
            return;
        measureOnGpu(trial, host);
        if (side <= largestCheckedPicture)
            verifyPicture(*makeScene(side), side, Engine::Gpu, {0, 10, 3});
    }
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "ocean";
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
    lesson.defaultSizes = {32, 64, 128, 256, 512, 1024, 2048};
    lesson.emulatedLimits = {512, 64};
    lesson.smallestPowerOfTwo = 16;
    lesson.maximumSize = 4096; // a line must fit in shared memory
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t side) {
        const auto count = static_cast<double>(side * side);
        return Demand{72 * count, 32 * count, 16 * count, 5 * count * std::log2(count)};
    };
    lesson.measure = measure;
    lesson.makeScene = makeScene;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace ocean
