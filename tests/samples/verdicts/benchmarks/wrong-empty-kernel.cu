// The kernel does nothing, and the right answer happens to be -1.
// Finding: output-unwritten
#include "harness/gpu/comparison.cuh"
#include <algorithm>

__global__ void k(const int*, int*, int)
{ /* find the index of 100, or -1: not written yet */
}

static void compare(bench::Comparison& c)
{
    const int n = (int)c.size();
    const unsigned blocks = bench::blocksFor(n, 256);
    auto& a = c.input<int>(n);
    auto& o = c.output<int>(1);
    c.run(
        1,
        [&](std::size_t begin, std::size_t end) {
            auto p = std::find(a.host(), a.host() + n, 100);
            o.host()[0] = p == a.host() + n ? -1 : int(p - a.host());
        },
        [&] { k<<<blocks, 256>>>(a.device(), o.device(), n); });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
