// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    const unsigned blockSize = comparison.blockSize();
    auto& points = comparison.input<float>(3 * comparison.size());
    auto& heights = comparison.output<float>(count);

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            heights.host()[i] = points.host()[3 * i + 2];
    };
    comparison.run(count, onCpu, [&] {
        gatherHeights<<<bench::blocksFor(count, blockSize), blockSize>>>(points.device(), heights.device(), count);
    });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
