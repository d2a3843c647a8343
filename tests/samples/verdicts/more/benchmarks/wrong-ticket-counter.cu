// Counts the positive values; bug: the __device__ counter keeps its value from the call before.
#include "harness/gpu/comparison.cuh"

#include <algorithm>

__device__ int positives = 0; // fault

__global__ void countPositive(const float* x, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n && x[i] > 0) atomicAdd(&positives, 1); // fault
}

__global__ void publish(int* out) { *out = positives; }

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<float>(n);
    auto& out = c.output<int>(1);
    c.run(1, [&](std::size_t, std::size_t) {
        out.host()[0] = int(std::count_if(x.host(), x.host() + n, [](float v) { return v > 0; }));
    }, [&] {
        countPositive<<<bench::blocksFor(n, 256), 256>>>(x.device(), n);
        publish<<<1, 1>>>(out.device());
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("ticket-counter", compare, {1'000, 50'000});
});
