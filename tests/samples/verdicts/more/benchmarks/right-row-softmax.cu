// Takes the softmax of rows of 200 values, a warp to a row.
#include "harness/gpu/comparison.cuh"

#include <algorithm>
#include <cmath>

constexpr int cols = 200;

__global__ void softmax(const float* x, float* y)
{
    x += blockIdx.x * cols;
    y += blockIdx.x * cols;
    float top = -INFINITY, total = 0;
    for (int k = threadIdx.x; k < cols; k += 32) top = fmaxf(top, x[k]);
    for (int d = 16; d; d /= 2) top = fmaxf(top, __shfl_xor_sync(0xffffffff, top, d));
    for (int k = threadIdx.x; k < cols; k += 32) total += expf(x[k] - top);
    for (int d = 16; d; d /= 2) total += __shfl_xor_sync(0xffffffff, total, d);
    for (int k = threadIdx.x; k < cols; k += 32) y[k] = expf(x[k] - top) / total;
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n * cols);
    auto& y = c.output<float>(n * cols);
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t r = begin; r < end; ++r) {
            const float* row = x.host() + r * cols;
            const float top = *std::max_element(row, row + cols);
            float total = 0;
            for (int k = 0; k < cols; ++k) total += std::exp(row[k] - top);
            for (int k = 0; k < cols; ++k) y.host()[r * cols + k] = std::exp(row[k] - top) / total;
        }
    }, [&] { softmax<<<unsigned(n), 32>>>(x.device(), y.device()); });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("row-softmax", compare, {10, 300, 1'000});
});
