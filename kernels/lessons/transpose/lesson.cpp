// SPDX-License-Identifier: MIT
#include "transpose.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

namespace transpose {
namespace {

using namespace bench;

void measure(Trial& trial)
{
    const std::size_t side = trial.size();
    const std::size_t count = side * side;
    HostData host{HostArray<float>(count), HostArray<float>(count), HostArray<float>(count)};
    // Each value is made from its place, so the answer needs no transposing. Nothing is rounded: it must match exactly.
    parallelFor(side, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            for (std::size_t column = 0; column < side; ++column) {
                host.in[row * side + column] = randomReal<float>(1, row * side + column);
                host.expected[row * side + column] = randomReal<float>(1, column * side + row);
            }
        }
    });

    CpuTimer timer;
    HostCheck<float> check(host.out, host.expected);
    const Task task{host.in.data(), host.out.data(), side};
    trial.measure({{"cpu-one-thread", timer, check, {[&] { transposeOnOneThread(task); }}}});
    trial.measure({{"cpu-all-threads", timer, check, {[&] { transposeOnAllThreads(task); }}}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "transpose";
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
    lesson.defaultSizes = {32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384};
    lesson.emulatedLimits = {2048, 256};
    lesson.maximumSize = 65'535; // the most blocks that a grid has along y
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(100);
    lesson.demand = [](std::uint64_t side) {
        const auto count = static_cast<double>(side * side);
        return Demand{12 * count, 8 * count, 8 * count, count};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace transpose
