// SPDX-License-Identifier: MIT
#include "checks/timeline.h"

#include "runtime/lasting.h"
#include "runtime/warps.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace warpdesk_emu::checks {
namespace {

struct BlockTimes {
    std::uint64_t index = 0;
    Time start = 0;
    std::uint64_t turn = 0;
    // Accesses before these times are published: every thread's, and each thread's own.
    Time published = 0;
    std::vector<Time> publishedBy = {};
};

std::vector<BlockTimes>& blocks()
{
    return lasting<std::vector<BlockTimes>>();
}

BlockTimes& timesOfBlockAt(Time time)
{
    return *std::prev(std::partition_point(
        blocks().begin(), blocks().end(), [time](const BlockTimes& block) { return block.start <= time; }));
}

} // namespace

Timeline timeline;

void Timeline::beginLaunch()
{
    m_launchStart = m_gridBarrier = ++m_now;
    blocks().clear();
}

void Timeline::beginBlock(std::uint64_t index)
{
    m_firstTurnStart = m_blockStart = m_barrier = ++m_now;
    m_hasSpun = false;
    blocks().push_back({index, m_now});
}

void Timeline::resumeBlock(std::uint64_t index, Turns& turns)
{
    beginBlock(index);
    m_firstTurnStart = turns.firstStart;
    const Time previous = std::exchange(turns.latestStart, m_now);
    m_hasSpun = previous > m_gridBarrier;
    blocks().back().turn = ++turns.resumed;
    if (!m_hasSpun)
        return;
    // Fences and flags are not followed from one turn to the next, so it counts as having used both.
    timesOfBlockAt(previous).published = m_now;
    timesOfBlockAt(previous).publishedBy.resize(mostThreadsPerBlock);
    for (unsigned thread = 0; thread < mostThreadsPerBlock; thread += lanesPerWarp)
        acquire(thread, true);
}

void Timeline::openBarrier()
{
    m_barrier = ++m_now;
    if (m_acquired < m_blockStart)
        return;
    for (const auto kind : {&WarpTimes::acquired, &WarpTimes::acquiredGlobal}) {
        Time acquired = 0;
        for (const WarpTimes& warp : m_warps)
            acquired = std::max(acquired, warp.*kind);
        if (acquired > m_blockStart)
            for (WarpTimes& warp : m_warps)
                warp.*kind = acquired;
    }
}

void Timeline::meet(unsigned warp, unsigned lanes, bool isWholeWarp)
{
    WarpTimes& times = m_warps[warp];
    times.anyMet = ++m_now;
    if (isWholeWarp) {
        times.allMet = m_now;
        return;
    }
    LaneTimes known{};
    forEachLane(lanes, [&](unsigned lane) {
        std::transform(known.begin(), known.end(), times.met[lane].begin(), known.begin(),
            [](Time a, Time b) { return std::max(a, b); });
        known[lane] = m_now;
    });
    forEachLane(lanes, [&](unsigned lane) { times.met[lane] = known; });
}

// A thread publishes for the others too, as far as it has met them.
void Timeline::publish(unsigned thread)
{
    if (!blockHasFenced())
        return;
    m_published = m_now;
    BlockTimes& block = blocks().back();
    block.published = std::min(m_barrier, m_fenced);
    const unsigned first = thread - thread % lanesPerWarp;
    std::vector<Time>& times = block.publishedBy;
    times.resize(std::max<std::size_t>(times.size(), first + lanesPerWarp));
    times[thread] = std::max(times[thread], m_fencedBy[thread]);
    const WarpTimes& warp = m_warps[thread / lanesPerWarp];
    if (const Time met = std::min(warp.anyMet, warp.fenced); met > m_blockStart)
        for (unsigned lane = first; lane < first + lanesPerWarp; ++lane)
            times[lane] = std::max(times[lane], met);
}

void Timeline::publishAll()
{
    m_published = blocks().back().published = m_now + 1;
    blocks().back().publishedBy.resize(mostThreadsPerBlock);
}

Time Timeline::startOfBlockAt(Time time) const
{
    return timesOfBlockAt(time).start;
}

std::uint64_t Timeline::turnAt(Time time) const
{
    return timesOfBlockAt(time).turn;
}

std::uint64_t Timeline::blockAt(Time time) const
{
    return timesOfBlockAt(time).index;
}

// The atomic that follows a fence is the flag itself, and the one who takes it may reset it.
bool Timeline::isPublished(Stamp earlier) const
{
    const BlockTimes& block = timesOfBlockAt(earlier.time());
    if (isAtomic(earlier.use()))
        return !block.publishedBy.empty();
    return earlier.time() < block.published
        || (earlier.thread() < block.publishedBy.size() && earlier.time() < block.publishedBy[earlier.thread()]);
}

} // namespace warpdesk_emu::checks
