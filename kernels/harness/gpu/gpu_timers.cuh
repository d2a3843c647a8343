// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/gate.cuh"

namespace bench {

class GpuTimer : public Timer {
public:
    void finish() final { finishGpuWork(); }
};

// Writing a buffer the size of the L2 pushes everything else out of it.
class L2Flush {
public:
    L2Flush();
    void run();

private:
    DeviceArray<unsigned char> m_filler;
};

// Events around launches on the default stream, from a cold L2. For work that only queues: anything that waits for
// the GPU belongs with RoundTripTimer.
class KernelTimer final : public GpuTimer {
public:
    KernelTimer();
    [[nodiscard]] Sample time(const Work& work) override;

private:
    L2Flush m_flush;
    std::optional<Gate> m_gate; // none under the emulator, a profiler or the like
    Event m_start;
    Event m_stop;
};

// The host's clock around work that copies, synchronises or uses several streams, from cold caches on both sides.
class RoundTripTimer final : public GpuTimer {
public:
    [[nodiscard]] Sample time(const Work& work) override;

private:
    L2Flush m_flush;
};

} // namespace bench
