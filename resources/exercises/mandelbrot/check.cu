// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int height = static_cast<int>(comparison.size()), width = 3 * height / 2 + 1;
    auto& counts = comparison.output<int>(comparison.size() * width);

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (int i = static_cast<int>(begin); i < static_cast<int>(end); ++i)
            counts.host()[i] = stepsToLeave(i % width, i / width, width, height);
    };
    const dim3 block(16, 8), grid(bench::blocksFor(width, block.x), bench::blocksFor(height, block.y));
    comparison.run(counts.size(), onCpu, [&] { countSteps<<<grid, block>>>(counts.device(), width, height); });
}

static const bench::Registration registration([] { return bench::exercise(compare, {1, 7, 32, 33, 127}); });
