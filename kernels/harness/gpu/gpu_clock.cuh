// SPDX-License-Identifier: MIT
#pragma once

#include <chrono>
#include <cstdint>

namespace bench {

// Unlike clock64(), this does not depend on the speed that the GPU happens to run at.
__device__ inline std::uint64_t gpuNanoseconds()
{
#ifdef __WARPDESK_EMULATOR__
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    return static_cast<std::uint64_t>(now.count());
#else
    std::uint64_t now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
#endif
}

} // namespace bench
