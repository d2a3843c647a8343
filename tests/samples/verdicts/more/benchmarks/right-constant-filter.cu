// Convolves a signal with a seven-tap filter held in __constant__ memory.
#include "harness/gpu/comparison.cuh"

#include <numeric>

__constant__ float taps[7];

__global__ void convolve(const float* x, float* y, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float acc = 0;
    for (int k = 6; k >= 0; --k) acc += taps[k] * x[i + k];
    y[i] = acc;
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    const float filter[7] = {-0.1f, 0.2f, -0.7f, 1.3f, -0.7f, 0.2f, -0.1f};
    cudaMemcpyToSymbol(taps, filter, sizeof filter);
    auto& x = c.input<float>(n + 6);
    auto& y = c.output<float>(n);
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            y.host()[i] = std::inner_product(filter, filter + 7, x.host() + i, 0.0f);
    }, [&] { convolve<<<bench::blocksFor(n, c.blockSize()), c.blockSize()>>>(x.device(), y.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("constant-filter", compare, {1'000, 33'333, 250'000});
});
