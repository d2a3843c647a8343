// Takes a dot product in two passes, with partial sums in scratch memory from cudaMalloc.
#include "harness/gpu/comparison.cuh"

#include <numeric>

__global__ void partials(const float* a, const float* b, float* part, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    float acc = 0;
    for (std::size_t k = i; k < n; k += 1024) acc = fmaf(a[k], b[k], acc);
    part[i] = acc;
}

__global__ void finish(const float* part, float* out)
{
    float acc = 0;
    for (int k = threadIdx.x; k < 1024; k += 32) acc += part[k];
    for (int d = 16; d; d /= 2) acc += __shfl_xor_sync(0xffffffff, acc, d);
    if (threadIdx.x == 0) *out = acc;
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& a = c.input<float>(n);
    auto& b = c.input<float>(n);
    auto& out = c.output<float>(1);
    float* part;
    cudaMalloc(&part, 1024 * sizeof(float));
    c.run(1, [&](std::size_t, std::size_t) {
        out.host()[0] = std::inner_product(a.host(), a.host() + n, b.host(), 0.0f);
    }, [&] {
        partials<<<8, 128>>>(a.device(), b.device(), part, n);
        finish<<<1, 32>>>(part, out.device());
    });
    cudaFree(part);
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("dot-scratch", compare, {777, 40'000, 500'000});
});
