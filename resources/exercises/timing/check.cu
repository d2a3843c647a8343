// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    auto& in = comparison.input<int>(count);
    auto& out = comparison.output<int>(count);

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            out.host()[i] = in.host()[i] * in.host()[i];
    };
    comparison.run(count, onCpu, [&] { squareAll<<<2, comparison.blockSize()>>>(in.device(), out.device(), count); });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
