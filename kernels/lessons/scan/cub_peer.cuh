// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cub_call.cuh"

#if __has_include(<cub/device/device_scan.cuh>)
#include <cub/device/device_scan.cuh>

namespace scan {

// NVIDIA's own library, tuned for each architecture: the mark to reach.
bench::Action cubScan(Task task)
{
    return bench::withCubScratch([task](void* scratch, std::size_t& bytes) {
        return cub::DeviceScan::InclusiveSum(scratch, bytes, task.values, task.sums, static_cast<int>(task.count));
    });
}

} // namespace scan

#else

namespace scan {

bench::Action cubScan(Task)
{
    return bench::withoutCub("cub::DeviceScan");
}

} // namespace scan

#endif
