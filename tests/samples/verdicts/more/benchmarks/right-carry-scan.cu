// Takes a float prefix sum in one block, a chunk at a time, carrying each chunk's total forward.
#include "harness/gpu/comparison.cuh"

#include <numeric>

__global__ void scan(const float* x, float* y, std::size_t n)
{
    __shared__ float s[256];
    const unsigned t = threadIdx.x;
    float carry = 0;
    for (std::size_t base = 0; base < n; base += 256) {
        s[t] = base + t < n ? x[base + t] : 0.0f;
        __syncthreads();
        for (unsigned d = 1; d < 256; d *= 2) {
            const float left = t >= d ? s[t - d] : 0.0f;
            __syncthreads();
            s[t] += left;
            __syncthreads();
        }
        if (base + t < n) y[base + t] = carry + s[t];
        carry += s[255];
        __syncthreads();
    }
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& y = c.output<float>(n);
    c.run(1, [&](std::size_t, std::size_t) { std::partial_sum(x.host(), x.host() + n, y.host()); },
        [&] { scan<<<1, 256>>>(x.device(), y.device(), n); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("carry-scan", compare, {300, 5'000, 50'000});
});
