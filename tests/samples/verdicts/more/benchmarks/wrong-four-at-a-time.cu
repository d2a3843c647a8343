// Triples values four to a thread; bug: the remainder is skipped when the size is not a multiple of four.
#include "harness/gpu/comparison.cuh"

__global__ void triple(const float* x, float* y, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n / 4) // fault
        for (int k = 0; k < 4; ++k) y[4 * i + k] = 3.0f * x[4 * i + k];
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& y = c.output<float>(n, {1e-6, 1e-6});
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) y.host()[i] = 3.0f * x.host()[i];
    }, [&] { triple<<<bench::blocksFor((n + 3) / 4, 256), 256>>>(x.device(), y.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("four-at-a-time", compare, {1'024, 16'384, 100'003});
});
