// SPDX-License-Identifier: MIT
#pragma once

#include "harness/problem.h"

#include <cuda_runtime.h>

// Throws bench::Failure with the call's text, its place and CUDA's own words.
#define CUDA_CHECK(call) ::bench::checkCall((call), #call, __FILE__, __LINE__)

namespace bench {

[[nodiscard]] std::string describeError(cudaError_t status);

void checkCall(cudaError_t status, const char* call, const char* file, int line);

// A launch returns no status, and a kernel fails after the launch has returned: both need asking.
void finishGpuWork();

[[nodiscard]] int deviceAttribute(cudaDeviceAttr attribute);

// A GPU that drives a display ends any kernel after about two seconds, and the whole run with it. The sweep foresees
// most of that from smaller sizes; this is for a step that is known to be too slow past some size.
void skipPastWatchdog(std::size_t size, std::size_t largestSafeSize);

// Enough blocks for one thread per item, rounded up.
[[nodiscard]] unsigned blocksFor(std::size_t items, unsigned blockSize);

// As many blocks of this kernel as the whole GPU holds at once.
template <typename... Parameters>
[[nodiscard]] unsigned residentBlocks(void (*kernel)(Parameters...), unsigned blockSize)
{
    int blocks = 0;
    CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, static_cast<int>(blockSize), 0));
    return static_cast<unsigned>((blocks > 0 ? blocks : 1) * deviceAttribute(cudaDevAttrMultiProcessorCount));
}

} // namespace bench
