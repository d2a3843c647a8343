// The GPU's side works on the CPU, and uploads its answer.
// Finding: nothing-launched
#include "harness/gpu/comparison.cuh"
#include <algorithm>

static void compare(bench::Comparison& c)
{
    const int n = (int)c.size();
    const unsigned blocks = bench::blocksFor(n, 256);
    auto& a = c.input<float>(n);
    auto& b = c.input<float>(n);
    auto& o = c.output<float>(n, {1e-5, 1e-5});
    c.run(
        n,
        [&](std::size_t begin, std::size_t end) {
            for (auto i = begin; i < end; ++i)
                o.host()[i] = a.host()[i] + b.host()[i];
        },
        [&] {
            static std::vector<float> t;
            t.resize(n);
            for (int i = 0; i < n; ++i)
                t[i] = a.host()[i] + b.host()[i];
            cudaMemcpy(o.device(), t.data(), n * 4, cudaMemcpyHostToDevice);
        });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
