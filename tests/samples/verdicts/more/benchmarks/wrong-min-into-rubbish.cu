// Finds the cheapest price in each of 16 shops; bug: atomicMin goes into outputs that are never initialised.
#include "harness/gpu/comparison.cuh"

#include <algorithm>
#include <climits>

__global__ void cheapest(const unsigned* price, unsigned* low, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n) atomicMin(&low[i % 16], price[i]); // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& price = c.input<unsigned>(n);
    auto& low = c.output<unsigned>(16);
    c.run(1, [&](std::size_t, std::size_t) {
        std::fill_n(low.host(), 16, UINT_MAX);
        for (std::size_t i = 0; i < n; ++i) low.host()[i % 16] = std::min(low.host()[i % 16], price.host()[i]);
    }, [&] { cheapest<<<bench::blocksFor(n, 128), 128>>>(price.device(), low.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("min-into-rubbish", compare, {2'048, 65'536});
});
