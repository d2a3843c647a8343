#include "cpu.h"

#include "harness/gpu/comparison.cuh"

// 1. Your kernel. Make cpu.cpp work out the same.
__global__ void add(const float* a, const float* b, float* sum, std::size_t count)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count) // the last block may reach past the end
        sum[i] = a[i] + b[i];
}

// 2. Its data, and how to call each side. This runs for each size on the plot.
static void compare(bench::Comparison& comparison)
{
    const std::size_t count = comparison.size();
    const unsigned blockSize = comparison.blockSize(256);
    auto& a = comparison.input<float>(count); // random, unless you fill a.host() yourself
    auto& b = comparison.input<float>(count);
    auto& sum = comparison.output<float>(count, {1e-5, 1e-5}); // the absolute and relative error allowed

    const auto onCpu
        = [&](std::size_t begin, std::size_t end) { addOnCpu(a.host(), b.host(), sum.host(), begin, end); };
    const auto onGpu = [&] {
        const unsigned blocks = bench::blocksFor(count, blockSize);
        add<<<blocks, blockSize>>>(a.device(), b.device(), sum.device(), count);
    };
    comparison.kernel("GPU kernel", onGpu).occupancyOf(add); // add a line like this for each other version
    comparison.operations(1.0 * count); // one addition for each element, which places it on the roofline
    comparison.run(count, onCpu); // the CPU's cores each get a range of these `count` items
}

// 3. Its name, and the sizes along the plot. The CPU emulator leaves out those over 4 million.
static const bench::Registration registration([] {
    return bench::comparisonLesson("@program@", compare, {1'000, 10'000, 100'000, 1'000'000, 4'000'000, 16'000'000});
});
