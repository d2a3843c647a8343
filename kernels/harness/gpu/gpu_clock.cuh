// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>

namespace bench {

// Unlike clock64(), this does not depend on the speed that the GPU happens to run at.
__device__ inline std::uint64_t gpuNanoseconds()
{
    std::uint64_t now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

} // namespace bench
