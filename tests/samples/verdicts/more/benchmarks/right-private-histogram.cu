// Builds an integer histogram from private bins in shared memory.
#include "harness/gpu/comparison.cuh"

#include <algorithm>

__global__ void histogram(const unsigned* x, unsigned* bins, std::size_t n)
{
    __shared__ unsigned mine[100];
    if (threadIdx.x < 100) mine[threadIdx.x] = 0;
    __syncthreads();
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    for (std::size_t k = i; k < n; k += gridDim.x * blockDim.x) atomicAdd(&mine[x[k] % 100], 1u);
    __syncthreads();
    if (threadIdx.x < 100) atomicAdd(&bins[threadIdx.x], mine[threadIdx.x]);
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<unsigned>(n);
    auto& bins = c.output<unsigned>(100);
    c.run(1, [&](std::size_t, std::size_t) {
        std::fill_n(bins.host(), 100, 0u);
        for (std::size_t i = 0; i < n; ++i) ++bins.host()[x.host()[i] % 100];
    }, [&] {
        cudaMemsetAsync(bins.device(), 0, 100 * sizeof(unsigned));
        histogram<<<24, 128>>>(x.device(), bins.device(), n);
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("private-histogram", compare, {999, 300'000});
});
