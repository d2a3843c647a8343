// Multiplies square matrices, splitting each inner sum over four blocks that add into the output.
#include "harness/gpu/comparison.cuh"

__global__ void product(const float* a, const float* b, float* p, int n)
{
    const int col = blockIdx.x * 16 + threadIdx.x, row = blockIdx.y * 16 + threadIdx.y;
    if (row >= n || col >= n) return;
    float acc = 0;
    for (int k = blockIdx.z; k < n; k += gridDim.z) acc += a[row * n + k] * b[k * n + col];
    atomicAdd(&p[row * n + col], acc);
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& a = c.input<float>(n * n);
    auto& b = c.input<float>(n * n);
    auto& p = c.output<float>(n * n);
    c.run(n * n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            float acc = 0;
            for (std::size_t k = 0; k < n; ++k) acc += a.host()[i / n * n + k] * b.host()[k * n + i % n];
            p.host()[i] = acc;
        }
    }, [&] {
        const unsigned tiles = bench::blocksFor(n, 16);
        cudaMemset(p.device(), 0, n * n * sizeof(float));
        product<<<dim3(tiles, tiles, 4), dim3(16, 16)>>>(a.device(), b.device(), p.device(), int(n));
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("split-product", compare, {17, 64, 150});
});
