// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    const unsigned blockSize = comparison.blockSize();
    auto& x = comparison.input<float>(count);
    auto& y = comparison.input<float>(count);
    auto& out = comparison.output<float>(count, {1e-6, 1e-6});

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            out.host()[i] = 3 * x.host()[i] + y.host()[i];
    };
    comparison.run(count, onCpu, [&] {
        scaleAndAdd<<<bench::blocksFor(count, blockSize), blockSize>>>(3, x.device(), y.device(), out.device(), count);
    });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
