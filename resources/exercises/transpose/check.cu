// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int rows = static_cast<int>(comparison.size()), columns = 2 * rows + 1;
    auto& in = comparison.input<float>(comparison.size() * columns);
    auto& out = comparison.output<float>(in.size());

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            out.host()[i] = in.host()[i % rows * columns + i / rows];
    };
    const dim3 grid(bench::blocksFor(columns, tileSide), bench::blocksFor(rows, tileSide));
    comparison.run(in.size(), onCpu,
        [&] { transpose<<<grid, dim3(tileSide, tileSide)>>>(in.device(), out.device(), rows, columns); });
}

static const bench::Registration registration([] { return bench::exercise(compare, {1, 15, 32, 33, 127}); });
