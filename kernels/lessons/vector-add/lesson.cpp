// SPDX-License-Identifier: MIT
#include "vector_add.h"

#include "harness/cpu_timer.h"
#include "harness/random.h"

namespace vector_add {
namespace {

using namespace bench;

void measure(Trial& trial)
{
    const std::size_t count = trial.size();
    HostData host{HostArray<float>(count), HostArray<float>(count), HostArray<float>(count), HostArray<float>(count)};
    fillRandom(host.a, 1);
    fillRandom(host.b, 2);
    // One addition rounds the same way everywhere, so every series must match this exactly.
    parallelFor(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            host.expected[i] = static_cast<float>(double{host.a[i]} + double{host.b[i]});
    });

    CpuTimer timer;
    HostCheck<float> check(host.sum, host.expected);
    const auto onCpu
        = [&](auto add) { return Work{[&, add] { add(host.a.data(), host.b.data(), host.sum.data(), count); }}; };
    trial.measure({{"cpu-one-thread", timer, check, onCpu(addOnOneThread)}});
    trial.measure({{"cpu-all-threads", timer, check, onCpu(addOnAllThreads)}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "vector-add";
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp"},
        {"textbook", Role::Kernel, "textbook.cu"},
        {"with-copies", Role::WithCopies, "gpu_steps.cu"},
        {"grid-stride", Role::Kernel, "grid_stride.cu", Prominence::OneClickAway},
        {"tuned", Role::Kernel, "tuned.cu", Prominence::OneClickAway},
        {"cub", Role::Peer, "cub_peer.cu", Prominence::OneClickAway},
        {"pipeline", Role::WithCopies, "pipeline.cu", Prominence::OneClickAway},
        {"pinned-uploads", Role::Transfer, "gpu_steps.cu", Prominence::OneClickAway},
    };
    lesson.defaultSizes
        = {100, 1'000, 10'000, 50'000, 250'000, 1'000'000, 4'000'000, 16'000'000, 64'000'000, 256'000'000};
    lesson.demand = [](std::uint64_t size) {
        const double vectorBytes = static_cast<double>(size) * sizeof(float);
        return Demand{4 * vectorBytes, 3 * vectorBytes, 3 * vectorBytes, static_cast<double>(size)};
    };
    lesson.measure = measure;
    if constexpr (builtWithCuda)
        lesson.surveyGpu = surveyGpu;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace vector_add
