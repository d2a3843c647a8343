// SPDX-License-Identifier: MIT
#include "checks/timeline.h"

#include "runtime/lasting.h"
#include "runtime/warps.h"

#include <algorithm>
#include <vector>

namespace warpdesk_emu::checks {
namespace {

struct BlockTimes {
    std::uint64_t index = 0;
    Time start = 0;
    Time published = 0;
};

std::vector<BlockTimes>& blocks()
{
    return lasting<std::vector<BlockTimes>>();
}

const BlockTimes& timesOfBlockAt(Time time)
{
    return *std::prev(std::partition_point(
        blocks().begin(), blocks().end(), [time](const BlockTimes& block) { return block.start <= time; }));
}

} // namespace

Timeline timeline;

void Timeline::beginLaunch()
{
    m_launchStart = ++m_now;
    blocks().clear();
}

void Timeline::beginBlock(std::uint64_t index)
{
    m_blockStart = m_barrier = ++m_now;
    blocks().push_back({index, m_now});
}

void Timeline::openBarrier()
{
    m_barrier = ++m_now;
    Time acquired = 0;
    for (const WarpTimes& warp : m_warps)
        acquired = std::max(acquired, warp.acquired);
    if (acquired > m_blockStart)
        for (WarpTimes& warp : m_warps)
            warp.acquired = acquired;
}

void Timeline::meet(unsigned warp, unsigned lanes, bool isWholeWarp)
{
    WarpTimes& times = m_warps[warp];
    ++m_now;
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

void Timeline::publish(unsigned warp)
{
    m_warps[warp].published = blocks().back().published = ++m_now;
}

bool Timeline::blockHasPublished() const
{
    return blocks().back().published > m_blockStart;
}

std::uint64_t Timeline::blockAt(Time time) const
{
    return timesOfBlockAt(time).index;
}

// The atomic that follows a fence is the flag itself, and the one who takes it may reset it.
bool Timeline::isPublished(Stamp earlier) const
{
    const BlockTimes& block = timesOfBlockAt(earlier.time());
    const Time published = block.start == m_blockStart ? m_warps[earlier.warp()].published : block.published;
    return published > (isAtomic(earlier.use()) ? block.start : earlier.time());
}

} // namespace warpdesk_emu::checks
