// The guard lets one thread too many through, and a plain Run has to name the line.
// Finding: emu-global-out-of-bounds
#include "harness/gpu/comparison.cuh"

__global__ void twice(const int* in, int* out, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n)
        out[i] = 2 * in[i];
}

static void compare(bench::Comparison& c)
{
    const int n = (int)c.size();
    auto& in = c.input<int>(n);
    auto& out = c.output<int>(n);
    c.run(
        n,
        [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                out.host()[i] = 2 * in.host()[i];
        },
        [&] { twice<<<bench::blocksFor(n, 256), 256>>>(in.device(), out.device(), n); });
}

static const bench::Registration registration([] { return bench::comparisonLesson("b", compare, {1'000, 100'000}); });
