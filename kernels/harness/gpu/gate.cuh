// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/handles.cuh"

namespace bench {

struct GateFlags;

// The blocking kernel. It holds the default stream while the host queues events and work behind it, so that the
// host's delay in submitting them stays out of the time between the events.
class Gate {
public:
    Gate();

    void holdWhile(const Action& queue);
    // Once the GPU has finished: whether the gate stopped waiting, which means that `queue` waited for the GPU.
    [[nodiscard]] bool gaveUp() const;

private:
    Owned<GateFlags*, cudaFreeHost> m_flags;
};

} // namespace bench
