// Finds the largest value; bug: atomicMax goes into an output that is never initialised.
#include "harness/gpu/comparison.cuh"

#include <algorithm>

__global__ void largest(const int* x, int* out, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n) atomicMax(out, x[i]); // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<int>(n);
    auto& out = c.output<int>(1);
    c.run(1, [&](std::size_t, std::size_t) { out.host()[0] = *std::max_element(x.host(), x.host() + n); },
        [&] { largest<<<bench::blocksFor(n, 256), 256>>>(x.device(), out.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("max-into-rubbish", compare, {1'000, 100'000});
});
