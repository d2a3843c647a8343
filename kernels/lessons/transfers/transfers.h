// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

#include <utility>

namespace transfers {

using Byte = std::uint8_t;

struct HostData {
    bench::HostArray<Byte> original;
    bench::HostArray<Byte> copy;
};

// One small copy is too short to time well, so a sample is the mean of several.
[[nodiscard]] inline int repeatsFor(std::size_t bytes)
{
    return static_cast<int>(std::clamp<std::size_t>((std::size_t{16} << 20U) / bytes, 1, 100));
}

// The host's clock around repeated copies, with no flush in between. `wait` returns when they have ended.
class CopyClock final : public bench::Timer {
public:
    CopyClock(std::size_t bytes, bench::Action wait)
        : m_repeats(repeatsFor(bytes))
        , m_wait(std::move(wait))
    {
    }

    [[nodiscard]] bench::Sample time(const bench::Work& work) override
    {
        const bench::Seconds total = bench::hostTimeOf([&] {
            repeat(work);
            finish();
        });
        return {bench::Clock::Host, total / m_repeats};
    }
    [[nodiscard]] std::optional<bench::Estimate> estimate(const bench::Work& work) override
    {
        return bench::gpu()
            .estimate([&] { repeat(work); }, bench::Vantage::Host, bench::Caches::AsTheyAre)
            .dividedBy(m_repeats);
    }
    void finish() override { m_wait(); }

private:
    void repeat(const bench::Work& work) const
    {
        for (int i = 0; i < m_repeats; ++i)
            work.compute();
    }

    int m_repeats;
    bench::Action m_wait;
};

void copyOnOneThread(const Byte* from, Byte* to, std::size_t bytes);
void copyOnAllThreads(const Byte* from, Byte* to, std::size_t bytes);
void measureOnGpu(const bench::Trial& trial, HostData& host);

} // namespace transfers
