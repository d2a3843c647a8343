// SPDX-License-Identifier: MIT
#include "harness/gpu/gpu_timers.cuh"

#include "harness/cpu_timer.h"
#include "harness/gpu/all_streams.cuh"
#include "harness/gpu/launch_mode.h"
#include "harness/sampling.h"

namespace bench {
namespace {

Seconds timeToFinish(const Action& action)
{
    if (!action)
        return {};
    return hostTimeOf([&] {
        action();
        finishGpuWork();
    });
}

__global__ void doNothing() { }

} // namespace

L2Flush::L2Flush()
    : m_filler(static_cast<std::size_t>(deviceAttribute(cudaDevAttrL2CacheSize)))
{
}

void L2Flush::run()
{
    m_filler.fillBytes(0);
    finishGpuWork();
}

KernelTimer::KernelTimer()
{
    if (!launchesMayBlock())
        m_gate.emplace();
}

KernelTimer::Reading KernelTimer::read(const Action& compute)
{
    const std::optional<AllStreams>& streams = AllStreams::ofThisDriver();
    const Action queue = [&] {
        m_start.record();
        if (streams)
            streams->waitFor(m_start);
        compute();
        m_defaultStreamEnd.record();
        if (streams) {
            streams->join(m_marker);
            m_end.record();
        }
    };
    m_flush.run();
    if (m_gate)
        m_gate->holdWhile(queue);
    else
        queue();
    cudaEventSynchronize(m_defaultStreamEnd); // finish() reports a failure
    const Seconds rest = hostTimeOf([this] { finish(); });
    if (m_gate && m_gate->gaveUp()) { // the work synchronises after all, or an unknown tool makes it
        m_gate.reset();
        return read(compute);
    }
    const Seconds defaultStream = m_defaultStreamEnd.since(m_start);
    return {defaultStream, streams ? m_end.since(m_start) : defaultStream + rest};
}

const KernelTimer::Reading& KernelTimer::leastReading()
{
    static const Reading least = [this] {
        const Action launch = [] { doNothing<<<1, 1>>>(); };
        launch(); // loading it would wait for the gate
        std::vector<Seconds> times;
        std::vector<Seconds> lags;
        for (int sample = 0; sample < 21; ++sample) {
            const Reading reading = read(launch);
            times.push_back(reading.defaultStream);
            lags.push_back(reading.lag());
        }
        const Seconds time = quartilesOf(times).median;
        return Reading{time, time + quartilesOf(lags).median};
    }();
    return least;
}

Sample KernelTimer::time(const Work& work)
{
    if (m_escapesInARow >= 2) {
        m_flush.run();
        return {Clock::Host, timeToFinish(work.compute)};
    }
    const Reading reading = read(work.compute);
    const Clock clock = m_gate ? Clock::BlockedEvents : Clock::Events;
    if (AllStreams::ofThisDriver()) // the second event takes a microsecond itself, which is not the work's
        return {clock, std::max(reading.defaultStream, reading.allStreams - leastReading().lag())};
#ifndef __WARPDESK_EMULATOR__
    // Here events cannot follow work onto a non-blocking stream, so only the host's clock is true for it.
    const bool skippedDefaultStream = m_gate && reading.defaultStream < 0.7 * leastReading().defaultStream;
    const bool outlastedIt = reading.lag() > std::chrono::microseconds(20) + reading.defaultStream / 10;
    m_escapesInARow = skippedDefaultStream || outlastedIt ? m_escapesInARow + 1 : 0;
#endif
    return {clock, reading.defaultStream};
}

std::optional<Estimate> KernelTimer::estimate(const Work& work)
{
    // On an H100, events read this much more than a tracer does around an empty kernel.
    constexpr Seconds costOfEvents = std::chrono::microseconds(3);
    Estimate estimate = gpu().estimate(work.compute, Vantage::Gpu, Caches::Emptied);
    for (Seconds* time : {&estimate.total, &estimate.low, &estimate.high})
        *time += costOfEvents;
    return estimate;
}

Sample RoundTripTimer::time(const Work& work)
{
    evictCpuCaches();
    m_flush.run();
    const Phases phases{timeToFinish(work.upload), timeToFinish(work.compute), timeToFinish(work.download)};
    const Seconds total = phases.upload + phases.compute + phases.download;
    if (work.upload || work.download)
        return {Clock::Host, total, phases};
    return {Clock::Host, total};
}

std::optional<Estimate> RoundTripTimer::estimate(const Work& work)
{
    Estimate whole;
    Caches caches = Caches::Emptied;
    const auto add = [&](const Action& phase) {
        if (!phase)
            return Seconds{};
        const Estimate part = gpu().estimate(phase, Vantage::Host, std::exchange(caches, Caches::AsTheyAre));
        whole = {whole.total + part.total, whole.low + part.low, whole.high + part.high,
            whole.limiter.empty() ? part.limiter : whole.limiter, whole.unknown.empty() ? part.unknown : whole.unknown};
        return part.total;
    };
    const Phases phases{add(work.upload), add(work.compute), add(work.download)};
    if (work.upload || work.download)
        whole.phases = phases;
    return whole;
}

} // namespace bench
