// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cub_call.cuh"

#if __has_include(<cub/device/device_reduce.cuh>)
#include <cub/device/device_reduce.cuh>

namespace reduction {

// NVIDIA's own library, tuned for each architecture: the mark to reach.
bench::Action cubSum(Task task)
{
    return bench::withCubScratch([task](void* scratch, std::size_t& bytes) {
        return cub::DeviceReduce::Sum(scratch, bytes, task.values, task.sum, static_cast<int>(task.count));
    });
}

} // namespace reduction

#else

namespace reduction {

bench::Action cubSum(Task)
{
    return bench::withoutCub("cub::DeviceReduce");
}

} // namespace reduction

#endif
