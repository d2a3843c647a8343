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

    // Returns false if the gate gave up waiting, which means that `queue` waited for the GPU.
    [[nodiscard]] bool holdWhile(const Action& queue);

private:
    Owned<GateFlags*, cudaFreeHost> m_flags;
};

} // namespace bench
