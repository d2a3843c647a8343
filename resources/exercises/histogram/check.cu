// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    constexpr unsigned blockSize = 64;
    auto& marks = comparison.input<int>(count);
    auto& bins = comparison.output<int>(binCount);

    const auto onCpu = [&](std::size_t, std::size_t) {
        std::fill_n(bins.host(), binCount, 0);
        for (int i = 0; i < count; ++i)
            ++bins.host()[marks.host()[i]];
    };
    comparison.run(1, onCpu, [&] {
        CUDA_CHECK(cudaMemsetAsync(bins.device(), 0, binCount * sizeof(int)));
        countMarks<<<bench::blocksFor(count, blockSize), blockSize>>>(marks.device(), bins.device(), count);
    });
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
