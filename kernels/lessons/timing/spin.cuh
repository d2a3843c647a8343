// SPDX-License-Identifier: MIT
#pragma once

#include "timing.h"

#include "harness/gpu/gpu_timers.cuh"

namespace timing {

// Launches the kernel of known duration.
void launchSpin(std::chrono::microseconds duration);
// How long the latest launch ran, by the GPU's own clock.
[[nodiscard]] std::chrono::nanoseconds timeSpun();

// The kernel is right if it ran, for at least as long as it was told to.
class SpinCheck final : public bench::Check {
public:
    explicit SpinCheck(std::chrono::microseconds duration)
        : m_duration(duration)
    {
    }
    void poison() override;
    [[nodiscard]] std::optional<bench::Mismatch> compare() override;

private:
    std::chrono::nanoseconds m_duration;
};

// The host's clock, stopped only when the GPU has finished, and divided among the launches.
class WaitingClock final : public bench::GpuTimer {
public:
    explicit WaitingClock(int launches = 1)
        : m_launches(launches)
    {
    }

    [[nodiscard]] bench::Sample time(const bench::Work& work) override
    {
        const bench::Seconds total = bench::hostTimeOf([&] {
            work.compute();
            finish();
        });
        return {bench::Clock::Host, total / m_launches};
    }

    [[nodiscard]] std::optional<bench::Estimate> estimate(const bench::Work& work) override
    {
        return bench::gpu()
            .estimate(work.compute, bench::Vantage::Host, bench::Caches::AsTheyAre)
            .dividedBy(m_launches);
    }

private:
    int m_launches;
};

} // namespace timing
