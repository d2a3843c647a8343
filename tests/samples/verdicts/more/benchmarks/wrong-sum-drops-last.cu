// Sums floats; bug: the loop stops one short, dropping the last element.
#include "harness/gpu/comparison.cuh"

#include <numeric>

__global__ void sum(const float* x, float* out, std::size_t n)
{
    float mine = 0;
    for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n - 1; i += gridDim.x * blockDim.x) // fault
        mine += x[i];
    for (int d = 16; d; d /= 2) mine += __shfl_down_sync(0xffffffff, mine, d);
    if (threadIdx.x % 32 == 0) atomicAdd(out, mine);
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& out = c.output<float>(1);
    c.run(1, [&](std::size_t, std::size_t) { out.host()[0] = std::accumulate(x.host(), x.host() + n, 0.0f); }, [&] {
        cudaMemset(out.device(), 0, sizeof(float));
        sum<<<16, 256>>>(x.device(), out.device(), n);
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("sum-drops-last", compare, {10'000, 100'000, 1'000'000});
});
