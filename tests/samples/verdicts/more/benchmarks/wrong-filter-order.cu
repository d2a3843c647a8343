// Keeps the even values in their order; bug: slots are handed out by an atomic, in whatever order threads arrive.
#include "harness/gpu/comparison.cuh"

#include <algorithm>

__global__ void keepEven(const int* x, int* kept, int* used, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n && x[i] % 2 == 0) kept[atomicAdd(used, 1)] = x[i]; // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<int>(n);
    auto& kept = c.output<int>(n);
    auto& used = c.output<int>(1);
    c.run(1, [&](std::size_t, std::size_t) {
        std::fill_n(kept.host(), n, 0);
        int* end = std::copy_if(x.host(), x.host() + n, kept.host(), [](int v) { return v % 2 == 0; });
        used.host()[0] = int(end - kept.host());
    }, [&] {
        cudaMemset(kept.device(), 0, n * sizeof(int));
        cudaMemset(used.device(), 0, sizeof(int));
        keepEven<<<bench::blocksFor(n, 256), 256>>>(x.device(), kept.device(), used.device(), n);
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("filter-order", compare, {1'000, 30'000});
});
