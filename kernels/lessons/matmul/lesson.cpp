// SPDX-License-Identifier: MIT
#include "matmul.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

#include <cfloat>
#include <thread>

namespace matmul {
namespace {

using namespace bench;

constexpr unsigned largestForPlainLoops = 4096; // past it, one pass could take minutes

// OpenBLAS has threads of its own, so ours must first stop looking for work.
class PatientTimer final : public Timer {
public:
    Sample time(const Work& work) override
    {
        evictCpuCaches();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return {Clock::Host, hostTimeOf(work.compute)};
    }
    void finish() override { }
};

void findExpected(const Trial& trial, HostData& host, std::size_t rows)
{
    const Task task{host.a.data(), host.b.data(), host.expected.data(), static_cast<unsigned>(trial.size())};
    const std::size_t rowsAtOnce = std::size_t{64} * usableCores();
    for (std::size_t row = 0; row < rows; row += rowsAtOnce) {
        reportWorking("reference", {trial.size(), trial.blockSize()});
        multiplyInDoubles(task, row, std::min(rows, row + rowsAtOnce));
    }
}

// Small whole numbers have exact sums in any order, so one lost product shows. A few rows repeat, to save time.
void prepareExactData(const Trial& trial, HostData& host)
{
    const std::size_t side = trial.size();
    const std::size_t period = std::min<std::size_t>(side, 67);
    fillWhole(host.a, 1, 15);
    fillWhole(host.b, 2, 15);
    findExpected(trial, host, period);
    for (HostArray<float>* matrix : {&host.a, &host.expected})
        for (std::size_t row = period; row < side; ++row)
            std::copy_n(matrix->data() + row % period * side, side, matrix->data() + row * side);
}

void prepareRandomData(const Trial& trial, HostData& host)
{
    fillRandom(host.a, 1);
    fillRandom(host.b, 2);
    findExpected(trial, host, trial.size());
    host.tolerance.absolute = 2 * FLT_EPSILON * static_cast<double>(trial.size() + 1); // too tight for TF32
}

void measureAll(const Trial& trial, HostData& host)
{
    const Task task{host.a.data(), host.b.data(), host.c.data(), static_cast<unsigned>(trial.size())};
    const auto plainLoops = [&](void (*multiply)(Task)) {
        return Work{[&, multiply] {
            if (task.side > largestForPlainLoops)
                throw Unavailable({"cpu-too-slow", {std::to_string(largestForPlainLoops)}});
            multiply(task);
        }};
    };
    CpuTimer timer;
    PatientTimer patientTimer;
    HostCheck<float> check(host.c, host.expected, host.tolerance);
    trial.measure({{"cpu-one-thread", timer, check, plainLoops(multiplyOnOneThread)}});
    trial.measure({{"cpu-all-threads", timer, check, plainLoops(multiplyOnAllThreads)}});
    trial.measure({{"openblas", patientTimer, check, {[&] { multiplyWithOpenBlas(task); }}}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

void measure(Trial& trial)
{
    const std::size_t count = trial.size() * trial.size();
    HostData host{HostArray<float>(count), HostArray<float>(count), HostArray<float>(count), HostArray<float>(count)};
    prepareExactData(trial, host);
    measureAll(trial.checkingOnly(), host);
    prepareRandomData(trial, host);
    measureAll(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "matmul";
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
    lesson.defaultSizes = {32, 64, 128, 256, 512, 1024, 2048, 4096};
    lesson.emulatedLimits = {512, 64};
    lesson.maximumSize = 16'384;
    lesson.blockSizeStep = 32;
    lesson.timeBudget = std::chrono::milliseconds(60);
    lesson.demand = [](std::uint64_t side) {
        const auto count = static_cast<double>(side * side);
        return Demand{16 * count, 12 * count, 12 * count, 2 * count * static_cast<double>(side)};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace matmul
