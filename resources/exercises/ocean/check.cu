// This file checks kernel.cuh against the CPU, which adds up every term. A size is a number of lines.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

#include <bitset>

static void compare(bench::Comparison& comparison)
{
    auto& in = comparison.input<float>(comparison.size() * points);
    auto& out = comparison.output<float>(in.size(), {1e-4, 0});

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            double sum = 0;
            for (std::size_t k = 0; k < points; ++k)
                sum += (std::bitset<8>(i & k).count() % 2 == 0 ? 1 : -1) * in.host()[i - i % points + k];
            out.host()[i] = static_cast<float>(sum);
        }
    };
    const auto lines = static_cast<unsigned>(comparison.size());
    comparison.run(in.size(), onCpu, [&] { transform<<<lines, points / 2>>>(in.device(), out.device()); });
}

static const bench::Registration registration([] { return bench::exercise(compare, {1, 3, 257}); });
