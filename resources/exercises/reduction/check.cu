// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    const unsigned blocks = bench::blocksFor(count, blockSize);
    auto& values = comparison.input<float>(count);
    auto& largest = comparison.output<float>(blocks);
    for (std::size_t block = 0; (block + 1) * blockSize <= values.size(); ++block) // so that every place wins once
        values.host()[block * blockSize + (block + 1) % blockSize] += 2;

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t block = begin; block < end; ++block)
            largest.host()[block] = *std::max_element(
                values.host() + block * blockSize, values.host() + std::min((block + 1) * blockSize, values.size()));
    };
    comparison.run(
        blocks, onCpu, [&] { findLargest<<<blocks, blockSize>>>(values.device(), largest.device(), count); });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
