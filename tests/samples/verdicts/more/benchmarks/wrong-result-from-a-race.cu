// Reverses each block's elements with no barrier. The result is wrong, and the Run also names the race.
// Finding: emu-shared-race
#include "harness/gpu/comparison.cuh"

__global__ void mirror(const int* in, int* out)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = in[blockIdx.x * 64 + threadIdx.x];
    out[blockIdx.x * 64 + threadIdx.x] = tile[63 - threadIdx.x];
}

static void compare(bench::Comparison& c)
{
    const int count = c.size();
    auto& in = c.input<int>(count);
    auto& out = c.output<int>(count);
    c.run(
        count,
        [&](size_t begin, size_t end) {
            for (size_t i = begin; i < end; ++i)
                out.host()[i] = in.host()[i ^ 63];
        },
        [&] { mirror<<<count / 64, 64>>>(in.device(), out.device()); });
}

static const bench::Registration registration([] { return bench::comparisonLesson("mirror", compare, {128, 1024}); });
