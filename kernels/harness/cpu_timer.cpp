// SPDX-License-Identifier: MIT
#include "harness/cpu_timer.h"

#include "harness/events.h"
#include "harness/host_array.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace bench {
namespace {

bool hasCacheFiller = false;

std::size_t cacheFillerBytes()
{
    static const std::size_t bytes = evictionBytes(lastLevelCacheBytes(), usableCores(), availableHostBytes());
    return bytes;
}

} // namespace

std::size_t evictionBytes(std::size_t cacheBytes, unsigned cores, double availableBytes)
{
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    // Twice the shared cache, because caches do not evict strictly oldest first, plus each core's own.
    const std::size_t wanted = std::clamp(2 * cacheBytes + 4 * mebibyte * cores, 32 * mebibyte, 1024 * mebibyte);
    // A server's cache can be larger than all the memory of a small job on it.
    return std::min(wanted, static_cast<std::size_t>(availableBytes / 3));
}

double evictionBytesToCome()
{
    return hasCacheFiller ? 0 : static_cast<double>(cacheFillerBytes());
}

void evictCpuCaches()
{
    constexpr std::size_t cacheLine = 64;
    static const HostArray<unsigned char> filler(cacheFillerBytes());
    static std::atomic<unsigned> keepsTheReads{0};
    if (!std::exchange(hasCacheFiller, true) && filler.size() < lastLevelCacheBytes())
        reportProblem({"caches-not-emptied"});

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
    std::this_thread::sleep_for(m_rest);
    return {Clock::Host, hostTimeOf(work.compute)};
}

} // namespace bench
