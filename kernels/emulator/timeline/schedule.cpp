// SPDX-License-Identifier: MIT
#include "timeline/schedule.h"

#include "runtime/stream_state.h"

namespace warpdesk_emu::timing {
namespace {

constexpr std::size_t mostLoadsKept = 1024; // no work goes into a gap that is older than these

// A kernel that could fill the card does not wait for a small one to end.
bool hasRoom(double load, double share)
{
    return load < 0.999 && load + share <= 1.1;
}

} // namespace

Interval Bookings::book(Nanoseconds earliest, Nanoseconds length, double share)
{
    Nanoseconds start = std::max(earliest, m_loads.begin()->first);
    if (length <= 0)
        return {start, start};
    for (auto load = std::prev(m_loads.upper_bound(start)); load != m_loads.end() && load->first < start + length;
         ++load)
        if (!hasRoom(load->second, share))
            start = std::next(load)->first;

    const auto splitAt
        = [&](Nanoseconds time) { return m_loads.emplace(time, std::prev(m_loads.upper_bound(time))->second).first; };
    const auto after = splitAt(start + length);
    for (auto load = splitAt(start); load != after; ++load)
        load->second += share;
    while (m_loads.size() > mostLoadsKept)
        m_loads.erase(m_loads.begin());
    return {start, start + length};
}

Interval Schedule::add(const Job& job, CUstream_st& stream, Nanoseconds arrival, Nanoseconds gap)
{
    const auto engine = static_cast<std::size_t>(job.engine);
    const double share = std::fmin(job.share, 1);
    const Moment before = stream.progress.endsAt;
    const Interval onClock = m_onClock.at(engine).book(std::max(before.onClock + gap, arrival), job.length, share);
    const Interval ifQueued
        = m_ifQueued.at(engine).book(std::max(before.ifQueued, m_waited.ifQueued) + gap, job.length, share);
    m_spanStart = m_spanStart < 0 ? ifQueued.start : std::min(m_spanStart, ifQueued.start);
    m_end.advanceTo({onClock.end, ifQueued.end});
    endWorkAt(stream, {onClock.end, ifQueued.end});
    return onClock;
}

} // namespace warpdesk_emu::timing
