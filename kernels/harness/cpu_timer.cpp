// SPDX-License-Identifier: MIT
#include "harness/cpu_timer.h"

#include "harness/host_array.h"

#include <algorithm>
#include <atomic>

namespace bench {

void evictCpuCaches()
{
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    constexpr std::size_t cacheLine = 64;
    // Twice the shared cache, because caches do not evict strictly oldest first, plus each core's own.
    static const HostArray<unsigned char> filler(
        std::clamp(2 * lastLevelCacheBytes() + 4 * mebibyte * usableCores(), 32 * mebibyte, 1024 * mebibyte));
    static std::atomic<unsigned> keepsTheReads{0};

    // Reading leaves clean lines, so the timed work does not pay for writing them back.
    parallelFor(filler.size() / cacheLine, [](std::size_t begin, std::size_t end) {
        unsigned sum = 0;
        for (std::size_t line = begin; line < end; ++line)
            sum += filler[line * cacheLine];
        keepsTheReads += sum;
    });
}

Sample CpuTimer::time(const Work& work)
{
    evictCpuCaches();
    return {Clock::Host, hostTimeOf(work.compute)};
}

} // namespace bench
