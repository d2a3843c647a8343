// SPDX-License-Identifier: MIT
#include "kernels.cuh"

#include "harness/gpu/cub_call.cuh"

#if __has_include(<cub/device/device_transform.cuh>)
#include <cub/device/device_transform.cuh>

#ifdef __WARPDESK_EMULATOR__ // which may have no libcu++
#include <functional>
#include <tuple>
namespace standard = std;
#else
#include <cuda/std/functional>
namespace standard = cuda::std;
#endif

namespace vector_add {

// NVIDIA's own library, tuned for each architecture: the mark to reach.
static void transform(Vectors gpu)
{
    CUDA_CHECK(cub::DeviceTransform::Transform(
        standard::make_tuple(gpu.a, gpu.b), gpu.sum, static_cast<int>(gpu.count), standard::plus<float>{}));
}

void launchCub(Vectors gpu)
{
    // CUDA 12.9's CUB keeps the tile size of its first call, so a tiny one would slow all later calls by a fifth.
    [[maybe_unused]] static const bool hasSeenALargeCall = [] {
        bench::DeviceArray<float> scratch(1 << 20);
        scratch.fillBytes(0);
        transform({scratch.data(), scratch.data(), scratch.data(), scratch.size()});
        bench::finishGpuWork();
        return true;
    }();

    constexpr std::size_t mostPerCall = std::size_t{1} << 30; // so that the count fits an int
    for (std::size_t first = 0; first < gpu.count; first += mostPerCall)
        transform({gpu.a + first, gpu.b + first, gpu.sum + first, std::min(mostPerCall, gpu.count - first)});
}

} // namespace vector_add

#else

void vector_add::launchCub(Vectors)
{
    bench::withoutCub("cub::DeviceTransform")();
}

#endif
