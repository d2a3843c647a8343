// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

namespace bench {

// Pushes earlier data out of the caches of every core, as the GPU timers do with the L2.
void evictCpuCaches();
// The size of the buffer that it reads.
[[nodiscard]] std::size_t evictionBytes(std::size_t cacheBytes, unsigned cores, double availableBytes);
// The memory that it will still take, which is none after its first call.
[[nodiscard]] double evictionBytesToCome();

// The host's clock around work that starts from cold caches.
class CpuTimer final : public Timer {
public:
    // `rest` passes before each sample, so that the threads that emptied the caches have stopped looking for work.
    explicit CpuTimer(Seconds rest = {})
        : m_rest(rest)
    {
    }

    [[nodiscard]] Sample time(const Work& work) override;
    void finish() override { }

private:
    Seconds m_rest;
};

} // namespace bench
