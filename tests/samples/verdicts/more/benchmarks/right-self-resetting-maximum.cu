// Finds the largest value in a __device__ variable that the last kernel resets for the next call.
#include "harness/gpu/comparison.cuh"

#include <algorithm>
#include <climits>

__device__ int record = INT_MIN;

__global__ void raiseRecord(const int* x, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n) atomicMax(&record, x[i]);
}

__global__ void publish(int* out) { *out = atomicExch(&record, INT_MIN); }

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& x = c.input<int>(n);
    auto& out = c.output<int>(1);
    c.run(1, [&](std::size_t, std::size_t) { out.host()[0] = *std::max_element(x.host(), x.host() + n); }, [&] {
        raiseRecord<<<bench::blocksFor(n, 256), 256>>>(x.device(), n);
        publish<<<1, 1>>>(out.device());
    });
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("self-resetting-maximum", compare, {1'000, 100'000});
});
