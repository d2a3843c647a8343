#pragma once

#include "core/run/step_source.h"

namespace warpdesk::test {

// A benchmark that declares its series in each way. It is in a header, since moc cannot read raw strings.
[[nodiscard]] inline SourceTexts variantSources()
{
    return {{"kernel.cu", R"cu(#include "passes.cuh"
#define AT(i) (i)
constexpr int width = 4;
namespace {
__device__ float twice(float x) { return 2 * x; } // not a call of tiled()
// One thread each.
__global__ void naive(float* y)
{
    y[AT(threadIdx.x)] = twice(1'0);
}
template <int Tile = 8>
__global__ void __launch_bounds__(256) tiled(float* y)
{
    y[threadIdx.x * width] = Tile; printf("}");
}
} // namespace
static void fill(float* y) { y[0] = '}'; }
static void compare(bench::Comparison& comparison)
{
    auto& y = comparison.output<float>(8);
    const auto onCpu = [&](int begin, int end) { fill(y.host()); };
    const auto onGpu = [&] {
        launchPasses(y.device());
    };
    comparison.kernel("naive", naive, {1, 8}, y);
    comparison.kernel("tiled", [&] {
        tiled<16><<<1, 8>>>(y.device());
    }).occupancyOf(tiled<16>);
    comparison.kernel("two passes", onGpu);
    comparison.peer("library", [&] { cublasSscal(y.device()); });
    comparison.run(8, onCpu);
}
)cu"},
        {"more/passes.cuh", R"cu(__global__ void second(float* y);
__global__ void first(float* y) { y[0] = 1; }
__global__ void unused(float* y) { y[0] = 3; }
inline void launchPasses(float* y)
{
    first<<<1, 1>>>(y);
    second<<<1, 1>>>(y);
}
__global__ void second(float* y) { y[0] += 1; }
)cu"}};
}

} // namespace warpdesk::test
