// SPDX-License-Identifier: MIT
#include "kernels.cuh"

#if __has_include(<cub/device/device_transform.cuh>)
#include <cub/device/device_transform.cuh>
#include <cuda/std/functional>

// NVIDIA's own library, tuned for each architecture: the mark to reach.
void vector_add::launchCub(Vectors gpu)
{
    constexpr std::size_t mostPerCall = std::size_t{1} << 30; // so that the count fits an int, whatever CUB's version
    for (std::size_t first = 0; first < gpu.count; first += mostPerCall) {
        const auto count = static_cast<int>(std::min(mostPerCall, gpu.count - first));
        CUDA_CHECK(cub::DeviceTransform::Transform(
            cuda::std::make_tuple(gpu.a + first, gpu.b + first), gpu.sum + first, count, cuda::std::plus<float>{}));
    }
}

#else

void vector_add::launchCub(Vectors)
{
    throw bench::Unavailable({"peer-missing", {"cub::DeviceTransform"}});
}

#endif
