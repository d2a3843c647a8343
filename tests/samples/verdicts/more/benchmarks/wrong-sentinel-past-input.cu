// Adds each value to the next; bug: the last thread writes a sentinel just past the end of the input.
#include "harness/gpu/comparison.cuh"

__global__ void pairSums(float* x, float* y, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i == n - 1) x[n] = 0.0f; // fault
    if (i < n) y[i] = x[i] + x[i + 1]; // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& y = c.output<float>(n);
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) y.host()[i] = x.host()[i] + (i + 1 < n ? x.host()[i + 1] : 0.0f);
    }, [&] { pairSums<<<bench::blocksFor(n, 256), 256>>>((float*)x.device(), y.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("sentinel-past-input", compare, {1'000, 100'000});
});
