// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

#include "harness/cpu_timer.h"

#include <numeric>

namespace mandelbrot {

using namespace bench;

template <typename Real>
double findExpected(const Trial& trial, HostData& host)
{
    const auto task = taskFor<Real>(wholeSet, static_cast<unsigned>(trial.size()), host.expected.data());
    forEachRow(Engine::AllThreads, task.side, [&](unsigned row) {
        for (unsigned column = 0; column < task.side; ++column)
            task.counts[std::size_t{row} * task.side + column]
                = countOnFrom<Real>({0, 0}, pointAt(task, column, row), 0, task.limit);
    });
    constexpr double operationsPerStep = 7; // three multiply-adds and a doubling; the test for leaving is overhead
    return operationsPerStep * std::accumulate(task.counts, task.counts + host.expected.size(), 0.0);
}

template double findExpected<double>(const Trial&, HostData&);

namespace {

void measure(Trial& trial)
{
    const std::size_t count = trial.size() * trial.size();
    HostData host{HostArray<unsigned>(count), HostArray<unsigned>(count)};
    const double operations = findExpected<float>(trial, host);

    CpuTimer timer;
    HostCheck<unsigned> check(host.counts, host.expected);
    const auto task = taskFor<float>(wholeSet, static_cast<unsigned>(trial.size()), host.counts.data());
    trial.measure(
        {{"cpu-one-thread", timer, check, {[&] { countOnCpu(task, Engine::OneThread); }}, {}, {}, operations}});
    trial.measure(
        {{"cpu-all-threads", timer, check, {[&] { countOnCpu(task, Engine::AllThreads); }}, {}, {}, operations}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host, operations);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "mandelbrot";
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
    lesson.defaultSizes = {32, 64, 128, 256, 512, 1024, 2048, 4096};
    lesson.emulatedLimits = {512, 64};
    lesson.maximumSize = 8192;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(60);
    lesson.demand = [](std::uint64_t side) {
        const auto count = static_cast<double>(side * side);
        return Demand{8 * count, 4 * count, 4 * count};
    };
    lesson.measure = measure;
    lesson.makeScene = makeScene;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace mandelbrot
