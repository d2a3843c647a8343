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

// Events around launches on any streams, from a cold L2, until all of the device's work has ended. For work that only
// queues: anything that waits for the GPU belongs with RoundTripTimer.
class KernelTimer final : public GpuTimer {
public:
    KernelTimer();
    [[nodiscard]] Sample time(const Work& work) override;
    [[nodiscard]] std::optional<Estimate> estimate(const Work& work) override;

private:
    // Both are counted from the start of the work.
    struct Reading {
        Seconds defaultStream;
        Seconds allStreams;

        [[nodiscard]] Seconds lag() const { return allStreams - defaultStream; }
    };

    [[nodiscard]] Reading read(const Action& compute);
    // The Reading of a kernel that does nothing, on the default stream.
    [[nodiscard]] const Reading& leastReading();

    L2Flush m_flush;
    std::optional<Gate> m_gate; // none under the emulator, a profiler or the like
    Event m_start;
    Event m_defaultStreamEnd;
    Event m_marker{cudaEventDisableTiming};
    Event m_end;
    int m_escapesInARow = 0; // samples whose work outlasted the events, with a driver that cannot tie the streams
};

// The host's clock around work that copies or synchronises, from cold caches on both sides.
class RoundTripTimer final : public GpuTimer {
public:
    [[nodiscard]] Sample time(const Work& work) override;
    [[nodiscard]] std::optional<Estimate> estimate(const Work& work) override;

private:
    L2Flush m_flush;
};

} // namespace bench
