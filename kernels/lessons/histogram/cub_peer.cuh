// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cub_call.cuh"

#if __has_include(<cub/device/device_histogram.cuh>)
#include <cub/device/device_histogram.cuh>

namespace histogram {

// NVIDIA's own library, tuned for each architecture: the mark to reach.
bench::Action cubHistogram(Task task)
{
    return bench::withCubScratch([task](void* scratch, std::size_t& bytes) {
        return cub::DeviceHistogram::HistogramEven(
            scratch, bytes, task.bytes, task.bins, 257, 0, 256, static_cast<int>(task.count));
    });
}

} // namespace histogram

#else

namespace histogram {

bench::Action cubHistogram(Task)
{
    return bench::withoutCub("cub::DeviceHistogram");
}

} // namespace histogram

#endif
