// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int side = static_cast<int>(comparison.size());
    auto& a = comparison.input<float>(comparison.size() * side);
    auto& b = comparison.input<float>(a.size());
    auto& c = comparison.output<float>(a.size(), {1e-6 * side, 0});

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            double sum = 0;
            for (int k = 0; k < side; ++k)
                sum += double{a.host()[i / side * side + k]} * b.host()[k * side + i % side];
            c.host()[i] = static_cast<float>(sum);
        }
    };
    const dim3 grid(bench::blocksFor(side, tileSide), bench::blocksFor(side, tileSide));
    comparison.run(c.size(), onCpu,
        [&] { multiply<<<grid, dim3(tileSide, tileSide)>>>(a.device(), b.device(), c.device(), side); });
}

static const bench::Registration registration([] { return bench::exercise(compare, {1, 15, 32, 33, 127}); });
