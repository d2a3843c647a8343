// Finds where each run of 64 lengths starts; bug: the atomic gives a prefix sum only if blocks run in order.
#include "harness/gpu/comparison.cuh"

__global__ void offsets(const int* length, int* start, int* cursor)
{
    int total = 0;
    for (int k = 0; k < 64; ++k) total += length[blockIdx.x * 64 + k];
    start[blockIdx.x] = atomicAdd(cursor, total); // fault
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& length = c.input<int>(n);
    auto& start = c.output<int>(n / 64);
    auto& cursor = c.output<int>(1);
    c.run(1, [&](std::size_t, std::size_t) {
        int total = 0;
        for (std::size_t i = 0; i < n; ++i) {
            if (i % 64 == 0) start.host()[i / 64] = total;
            total += length.host()[i];
        }
        cursor.host()[0] = total;
    }, [&] {
        cudaMemset(cursor.device(), 0, sizeof(int));
        offsets<<<unsigned(n / 64), 1>>>(length.device(), start.device(), cursor.device());
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("block-order-offsets", compare, {4'096, 65'536});
});
