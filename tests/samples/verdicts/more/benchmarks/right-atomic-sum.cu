// Sums floats with a tree in each block and one atomic per block.
#include "harness/gpu/comparison.cuh"

#include <numeric>

__global__ void sum(const float* x, float* out, std::size_t n)
{
    __shared__ float s[256];
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    s[threadIdx.x] = i < n ? x[i] : 0.0f;
    for (unsigned half = 128; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) s[threadIdx.x] += s[threadIdx.x + half];
    }
    if (threadIdx.x == 0) atomicAdd(out, s[0]);
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& out = c.output<float>(1);
    c.run(1, [&](std::size_t, std::size_t) { out.host()[0] = std::accumulate(x.host(), x.host() + n, 0.0f); }, [&] {
        cudaMemset(out.device(), 0, sizeof(float));
        sum<<<bench::blocksFor(n, 256), 256>>>(x.device(), out.device(), n);
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("atomic-sum", compare, {1'000, 100'000, 1'000'000});
});
