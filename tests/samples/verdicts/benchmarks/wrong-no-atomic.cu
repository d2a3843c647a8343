// A histogram with no atomics.
#include "harness/gpu/comparison.cuh"
#include <algorithm>

__global__ void k(const int* a, int* o, int n)
{
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        o[a[i]]++;
}

static void compare(bench::Comparison& c)
{
    const int n = (int)c.size();
    const unsigned blocks = bench::blocksFor(n, 256);
    auto& a = c.input<int>(n);
    auto& o = c.output<int>(100);
    c.run(
        1,
        [&](std::size_t begin, std::size_t end) {
            std::fill_n(o.host(), 100, 0);
            for (int i = 0; i < n; ++i)
                o.host()[a.host()[i]]++;
        },
        [&] {
            cudaMemset(o.device(), 0, 400);
            k<<<1, 256>>>(a.device(), o.device(), n);
        });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
