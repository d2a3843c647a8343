// SPDX-License-Identifier: MIT
#include "vector_add.h"

namespace vector_add {
namespace {

using namespace bench;

void compare(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& a = comparison.input<float>(count);
    auto& b = comparison.input<float>(count);
    auto& sum = comparison.output<float>(count, {0, 0}); // one addition rounds the same way everywhere
    comparison.operations(static_cast<double>(count));

    comparison.reference(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            sum.host()[i] = static_cast<float>(double{a.host()[i]} + double{b.host()[i]});
    });
    comparison.cpu([&] { addOnOneThread(a.host(), b.host(), sum.host(), count); },
        [&] { addOnAllThreads(a.host(), b.host(), sum.host(), count); });
    if constexpr (builtWithCuda)
        if (comparison.usesGpu())
            addGpuSteps(comparison, a, b, sum);
    comparison.run();
}

Lesson describe()
{
    Lesson lesson = comparisonLesson("vector-add", compare,
        {100, 1'000, 10'000, 50'000, 250'000, 1'000'000, 4'000'000, 16'000'000, 64'000'000, 256'000'000});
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
    lesson.rechecksUpToBytes = 0;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace vector_add
