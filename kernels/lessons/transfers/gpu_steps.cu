// SPDX-License-Identifier: MIT
#include "transfers.h"

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"

#include "bare_peer.cuh"
#include "both_ways.cuh"
#include "managed.cuh"
#include "pageable.cuh"
#include "pinned.cuh"
#include "prefetched.cuh"

namespace transfers {
namespace {

using namespace bench;

// For a download into pinned memory, and for an upload made at the same time, if there is one.
class PinnedCheck final : public Check {
public:
    PinnedCheck(Byte* actual, const HostArray<Byte>& expected, Check* upload = nullptr)
        : m_actual(actual)
        , m_expected(expected)
        , m_upload(upload)
    {
    }

    void poison() override
    {
        std::memset(m_actual, poisonByte, m_expected.size());
        if (m_upload != nullptr)
            m_upload->poison();
    }

    std::optional<Mismatch> compare() override
    {
        const auto mismatch = findMismatch(m_actual, m_expected.data(), m_expected.size(), {});
        return mismatch || m_upload == nullptr ? mismatch : m_upload->compare();
    }

private:
    Byte* m_actual;
    const HostArray<Byte>& m_expected;
    Check* m_upload;
};

// The host writes the data before each sample, which brings its pages back. That is not timed.
class ManagedClock final : public GpuTimer {
public:
    explicit ManagedClock(const HostArray<Byte>& original)
        : m_original(original)
    {
    }

    const Byte* data()
    {
        if (!m_memory) {
            finish(); // on some systems the host may touch managed memory only while the GPU is idle
            m_memory = allocateManaged(m_original.size());
            writeOnHost();
        }
        return m_memory.get();
    }

    Sample time(const Work& work) override
    {
        writeOnHost();
        return {Clock::Host, hostTimeOf([&] {
                    work.compute();
                    finish();
                })};
    }

    std::optional<Estimate> estimate(const Work& work) override
    {
        // The emulator cannot see the host take its pages back, but it knows that new ones start there.
        m_memory.reset();
        data();
        return gpu().estimate(work.compute, Vantage::Host, Caches::Emptied);
    }

private:
    void writeOnHost() { copyOnAllThreads(m_original.data(), m_memory.get(), m_original.size()); }

    const HostArray<Byte>& m_original;
    ManagedBytes m_memory;
};

} // namespace

void measureOnGpu(const Trial& trial, HostData& host)
{
    const std::size_t bytes = trial.size();
    DeviceArray<Byte> target(bytes);
    CopyClock clock(bytes, finishGpuWork);
    DeviceCheck<Byte> arrived(target, host.copy, host.original);
    trial.measure({{"pageable-up", clock, arrived, {[&] { upload(host.original.data(), target.data(), bytes); }}}});
    {
        ManagedClock managed(host.original);
        trial.measure({{"managed", managed, arrived, {[&] { useOnDemand(managed.data(), target.data(), bytes); }}}});
        trial.measure(
            {{"prefetched", managed, arrived, {[&] { usePrefetched(managed.data(), target.data(), bytes); }}}});
    }

    DeviceArray<Byte> source(bytes);
    source.upload(host.original);
    HostCheck<Byte> returned(host.copy, host.original);
    trial.measure({{"pageable-down", clock, returned, {[&] { download(source.data(), host.copy.data(), bytes); }}}});

    const PinnedBytes from = allocatePinned(bytes), to = allocatePinned(bytes);
    copyOnAllThreads(host.original.data(), from.get(), bytes);
    BareCopy bareUp(target.data(), from.get(), bytes, cudaMemcpyHostToDevice);
    trial.measure({
        {"pinned-up", clock, arrived, {[&] { upload(from.get(), target.data(), bytes); }}},
        {"bare-up", bareUp, arrived, bareUp.once()},
    });
    PinnedCheck returnedPinned(to.get(), host.original);
    BareCopy bareDown(to.get(), source.data(), bytes, cudaMemcpyDeviceToHost);
    trial.measure({
        {"pinned-down", clock, returnedPinned, {[&] { download(source.data(), to.get(), bytes); }}},
        {"bare-down", bareDown, returnedPinned, bareDown.once()},
    });

    BothWays streams;
    PinnedCheck both(to.get(), host.original, &arrived);
    const Action bothWays = [&] { streams.copy(from.get(), target.data(), source.data(), to.get(), bytes); };
    trial.measure({{"both-ways", clock, both, {bothWays}, 2.0 * static_cast<double>(bytes)}});
}

} // namespace transfers
