// SPDX-License-Identifier: MIT
#include "timeline/host_clock.h"

#include "runtime/lasting.h"
#include "tracer/log.h"

#include <algorithm>
#include <limits>
#include <mutex>
#include <thread>

namespace warpdesk_emu::timing {
namespace {

// A thread's lead is what its calls have added to the time of the program's own code. The emulator cannot see threads
// wait for each other, so it assumes that the first thread starts the others, and joins them when they end.
struct HostClock {
    std::mutex mutex;
    std::thread::id firstThread = std::this_thread::get_id();
    int pauses = 0;
    Nanoseconds pausedAt = 0;
    Nanoseconds leftOut = 0;
    Nanoseconds firstThreadsLead = 0;

    [[nodiscard]] Nanoseconds ownTime() const { return pausedAt - leftOut; }
};

constexpr Nanoseconds noLead = std::numeric_limits<Nanoseconds>::min();
thread_local Nanoseconds laterThreadsLead = noLead;

struct Joiner {
    ~Joiner()
    {
        auto& clock = lasting<HostClock>();
        const std::lock_guard lock(clock.mutex);
        clock.firstThreadsLead = std::max(clock.firstThreadsLead, laterThreadsLead);
    }
};

Nanoseconds& leadOfThisThread(HostClock& clock)
{
    if (std::this_thread::get_id() == clock.firstThread)
        return clock.firstThreadsLead;
    if (laterThreadsLead == noLead) {
        thread_local const Joiner joiner;
        laterThreadsLead = clock.firstThreadsLead;
    }
    return laterThreadsLead;
}

} // namespace

Nanoseconds pauseHostClock()
{
    auto& clock = lasting<HostClock>();
    const std::lock_guard lock(clock.mutex);
    if (clock.pauses++ == 0)
        clock.pausedAt = tracer::now();
    return clock.ownTime() + leadOfThisThread(clock);
}

void resumeHostClock(Nanoseconds time)
{
    auto& clock = lasting<HostClock>();
    const std::lock_guard lock(clock.mutex);
    Nanoseconds& lead = leadOfThisThread(clock);
    lead = std::max(lead, time - clock.ownTime());
    if (--clock.pauses == 0)
        clock.leftOut += tracer::now() - clock.pausedAt;
}

} // namespace warpdesk_emu::timing
