// The blocks' sums are added with no atomic, and the two smallest sizes need only one block.
// Finding: emu-global-race
#include "harness/gpu/comparison.cuh"

__global__ void sum(const int* values, int* total, int count)
{
    __shared__ int own;
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x == 0)
        own = 0;
    __syncthreads();
    atomicAdd(&own, i < count ? values[i] % 2 : 0);
    __syncthreads();
    if (threadIdx.x == 0)
        *total += own;
}

static void compare(bench::Comparison& c)
{
    const int count = c.size();
    auto& values = c.input<int>(count);
    auto& total = c.output<int>(1);
    c.run(
        1,
        [&](size_t, size_t) {
            total.host()[0] = 0;
            for (int i = 0; i < count; ++i)
                total.host()[0] += values.host()[i] % 2;
        },
        [&] {
            cudaMemset(total.device(), 0, sizeof(int));
            sum<<<(count + 255) / 256, 256>>>(values.device(), total.device(), count);
        });
}

static const bench::Registration registration([] { return bench::comparisonLesson("sum", compare, {64, 256, 1024, 4096}); });
