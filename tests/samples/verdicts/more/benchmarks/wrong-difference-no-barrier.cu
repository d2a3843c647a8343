// Takes differences of neighbours through shared memory; bug: no barrier between filling the tile and reading it.
#include "harness/gpu/comparison.cuh"

__global__ void difference(const float* x, float* d, std::size_t n)
{
    __shared__ float tile[257];
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (threadIdx.x == 0) tile[0] = i > 0 ? x[i - 1] : 0.0f;
    tile[threadIdx.x + 1] = i < n ? x[i] : 0.0f; // fault
    if (i < n) d[i] = tile[threadIdx.x + 1] - tile[threadIdx.x]; // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& d = c.output<float>(n);
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) d.host()[i] = x.host()[i] - (i > 0 ? x.host()[i - 1] : 0.0f);
    }, [&] { difference<<<bench::blocksFor(n, 256), 256>>>(x.device(), d.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("difference-no-barrier", compare, {1'000, 100'000});
});
