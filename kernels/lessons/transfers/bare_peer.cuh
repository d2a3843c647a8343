// SPDX-License-Identifier: MIT
#pragma once

namespace transfers {

// The mark to reach: cudaMemcpy of pinned memory between two readings of the clock, with nothing of the harness's.
class BareCopy final : public bench::GpuTimer {
public:
    BareCopy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind)
        : m_to(to)
        , m_from(from)
        , m_bytes(bytes)
        , m_kind(kind)
    {
    }

    // For the harness to check.
    [[nodiscard]] bench::Work once() const
    {
        return {[this] { CUDA_CHECK(cudaMemcpy(m_to, m_from, m_bytes, m_kind)); }};
    }

    bench::Sample time(const bench::Work&) override
    {
        const int repeats = repeatsFor(m_bytes);
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < repeats; ++i)
            cudaMemcpy(m_to, m_from, m_bytes, m_kind);
        cudaDeviceSynchronize();
        const bench::Seconds total = std::chrono::steady_clock::now() - start;
        finish();
        return {bench::Clock::Host, total / repeats};
    }

    std::optional<bench::Estimate> estimate(const bench::Work& work) override
    {
        return CopyClock(m_bytes, bench::finishGpuWork).estimate(work);
    }

private:
    void* m_to;
    const void* m_from;
    std::size_t m_bytes;
    cudaMemcpyKind m_kind;
};

} // namespace transfers
