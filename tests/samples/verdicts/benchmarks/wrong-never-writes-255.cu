// The white pixels are never written.
// Finding: output-unwritten
#include "harness/gpu/comparison.cuh"
#include <algorithm>

__global__ void k(const float* a, unsigned char* o, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && a[i] <= 0)
        o[i] = 0; /* never writes the white pixels */
}

static void compare(bench::Comparison& c)
{
    const int n = (int)c.size();
    const unsigned blocks = bench::blocksFor(n, 256);
    auto& a = c.input<float>(n);
    auto& o = c.output<unsigned char>(n);
    c.run(
        n,
        [&](std::size_t begin, std::size_t end) {
            for (auto i = begin; i < end; ++i)
                o.host()[i] = a.host()[i] > 0 ? 255 : 0;
        },
        [&] { k<<<blocks, 256>>>(a.device(), o.device(), n); });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
