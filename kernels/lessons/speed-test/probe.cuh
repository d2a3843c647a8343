// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/trial.h"

// What the short measurements for a card's file share. Each is sized to take about a millisecond on a fast card, and
// well under a tenth of a second on the slowest.
namespace speed_test {

inline constexpr unsigned probeBlockSize = 256;

// Numbers on the GPU that must all end as `expected`.
template <typename T>
class Answers {
public:
    Answers(std::size_t count, T expected)
        : m_actual(count)
        , m_staging(count)
        , m_expected(count)
    {
        std::fill_n(m_expected.data(), count, expected);
    }

    [[nodiscard]] T* data() const { return m_actual.data(); }

    // A Step whose `operations` are `count` of whatever it measures, such as loads, launches or cycles.
    [[nodiscard]] bench::Step step(const char* series, bench::Timer& timer, double count, bench::Action work)
    {
        return {series, timer, m_check, {std::move(work)}, 0.0, 0.0, count};
    }

    // The same for work that adds to the answers, which therefore start from zero.
    [[nodiscard]] bench::Step addingStep(const char* series, bench::Timer& timer, double count, bench::Action work)
    {
        bench::Step adding = step(series, timer, count, std::move(work));
        adding.prepare = [this] { m_actual.fillBytes(0); };
        return adding;
    }

private:
    bench::DeviceArray<T> m_actual;
    bench::HostArray<T> m_staging;
    bench::HostArray<T> m_expected;
    bench::DeviceCheck<T> m_check{m_actual, m_staging, m_expected};
};

// The emulator only shows that the kernels are right, and a little work does that.
[[nodiscard]] inline unsigned onCard(unsigned amount, unsigned onEmulator)
{
    return bench::isEmulated() ? onEmulator : amount;
}

__device__ inline unsigned threadInGrid()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

} // namespace speed_test
