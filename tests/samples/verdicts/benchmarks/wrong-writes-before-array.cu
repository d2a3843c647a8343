// The kernel writes element -1.
// Finding: wrote-before-start
#include "harness/gpu/comparison.cuh"
#include <algorithm>

__global__ void k(const float* a, const float* b, float* o, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        o[i] = a[i] + b[i];
    if (i == 0)
        o[-1] = 0;
}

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
        [&] { k<<<blocks, 256>>>(a.device(), b.device(), o.device(), n); });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
