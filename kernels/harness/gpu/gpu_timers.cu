// SPDX-License-Identifier: MIT
#include "harness/gpu/gpu_timers.cuh"

#include "harness/cpu_timer.h"
#include "harness/gpu/launch_mode.h"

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

Sample KernelTimer::time(const Work& work)
{
    const Action queue = [&] {
        m_start.record();
        work.compute();
        m_stop.record();
    };
    if (m_gate) {
        m_flush.run();
        if (m_gate->holdWhile(queue))
            return {Clock::BlockedEvents, m_stop.since(m_start)};
        m_gate.reset(); // the work synchronises after all, or an unknown tool makes it
    }
    m_flush.run();
    queue();
    finish();
    return {Clock::Events, m_stop.since(m_start)};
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

} // namespace bench
