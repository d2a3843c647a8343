// Sums squares with warp shuffles, against a plain float loop on the CPU.
#include "harness/gpu/comparison.cuh"

__global__ void energy(const float* x, float* out, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    float acc = 0;
    for (std::size_t k = i; k < n; k += gridDim.x * blockDim.x) acc += x[k] * x[k];
    for (int d = 16; d; d /= 2) acc += __shfl_down_sync(0xffffffff, acc, d);
    if (threadIdx.x % 32 == 0) atomicAdd(out, acc);
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& out = c.output<float>(1);
    c.run(1, [&](std::size_t, std::size_t) {
        float total = 0;
        for (std::size_t i = 0; i < n; ++i) total += x.host()[i] * x.host()[i];
        out.host()[0] = total;
    }, [&] {
        cudaMemset(out.device(), 0, sizeof(float));
        energy<<<32, 256>>>(x.device(), out.device(), n);
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("sum-of-squares", compare, {1'000'000});
});
