// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    constexpr unsigned blockSize = 128;
    auto& values = comparison.input<int>(count);
    auto& sums = comparison.output<int>(count);

    const auto onCpu = [&](std::size_t, std::size_t) {
        for (int i = 0; i < count; ++i)
            sums.host()[i] = values.host()[i] + (i % 32 == 0 ? 0 : sums.host()[i - 1]);
    };
    comparison.run(1, onCpu,
        [&] { scanWarps<<<bench::blocksFor(count, blockSize), blockSize>>>(values.device(), sums.device(), count); });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
