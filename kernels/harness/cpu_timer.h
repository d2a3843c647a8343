// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

namespace bench {

// Pushes earlier data out of the caches of every core, as the GPU timers do with the L2.
void evictCpuCaches();

// The host's clock around work that starts from cold caches.
class CpuTimer final : public Timer {
public:
    [[nodiscard]] Sample time(const Work& work) override;
    void finish() override { }
};

} // namespace bench
