#include "core/replay/replay_study.h"

#include "core/replay/moment.h"

namespace warpdesk {

ReplayStudy::ReplayStudy(Replay replay)
    : m_replay(std::move(replay))
{
    for (int array = 0; array < m_replay.arrays.size(); ++array)
        m_cells.emplace_back(m_replay, array);
    m_moment = findMoment(*this);
}

std::pair<int, int> ReplayStudy::phaseAround(int step) const
{
    const QList<ReplayStep>& steps = m_replay.steps;
    const auto phaseOf = [](const ReplayStep& each) { return std::pair(each.block, each.phase); };
    const auto phase = std::ranges::equal_range(steps, phaseOf(steps[step]), {}, phaseOf);
    return {phase.begin() - steps.begin(), phase.end() - steps.begin() - 1};
}

int ReplayStudy::stepFrom(int step, Stride stride, int direction) const
{
    const int neighbour = std::clamp(step + direction, 0, lastStep());
    if (stride == Stride::Line)
        return neighbour;
    if (stride == Stride::Barrier)
        return direction > 0 ? phaseAround(neighbour).second : std::max(phaseAround(step).first - 1, 0);
    const auto [first, last] = phaseAround(step);
    for (int other = step; other >= first && other <= last; other += direction)
        if (m_replay.steps[other].warp != m_replay.steps[step].warp)
            return stepOfWarp(m_replay.steps[other].warp, step);
    return step;
}

int ReplayStudy::stepOfWarp(int warp, int step) const
{
    const QList<ReplayStep>& steps = m_replay.steps;
    const auto [first, last] = phaseAround(step);
    const auto isOnLine
        = [&](int other) { return steps[other].line == steps[step].line && steps[other].file == steps[step].file; };
    int turn = 0; // of a loop
    for (int other = first; other < step; ++other)
        turn += steps[other].warp == steps[step].warp && isOnLine(other) ? 1 : 0;
    std::optional<int> found;
    for (int other = first; other <= last && turn >= 0; ++other) {
        if (steps[other].warp != warp)
            continue;
        if (!found || isOnLine(other))
            found = other;
        turn -= isOnLine(other) ? 1 : 0;
    }
    return found.value_or(step);
}

QList<WarpState> ReplayStudy::warpsAt(int step) const
{
    const ReplayStep& now = m_replay.steps[step];
    QList<WarpState> warps(m_replay.warpCount());
    QList<LaneSet> goingOn(warps.size());
    for (int index = 0; index <= lastStep(); ++index) {
        const ReplayStep& other = m_replay.steps[index];
        if (other.block != now.block)
            continue;
        if (index >= step)
            goingOn[other.warp] |= other.lanes;
        if (index <= step)
            warps[other.warp].step = index;
        if (index <= step && other.isBarrier && other.phase == now.phase)
            warps[other.warp].waiting |= other.lanes;
    }
    warps[now.warp].active = now.isBarrier ? 0 : now.lanes;
    // Where the recording ends early, a lane with no more steps may have had more to do.
    const bool isWhole = !m_replay.isCutShort && (!m_moment || m_moment->kind != Moment::Kind::OutOfBounds);
    for (int warp = 0; warp < warps.size() && isWhole; ++warp)
        warps[warp].ended = m_replay.lanesOf(warp) & ~goingOn[warp] & ~warps[warp].waiting;
    return warps;
}

QList<int> ReplayStudy::arraysAround(int step, int most) const
{
    QList<int> arrays;
    for (int distance = 0; distance <= lastStep() && arrays.size() < std::min<qsizetype>(most, m_cells.size());
         ++distance) {
        for (const int other : {step - distance, step + distance}) {
            if (other < 0 || other > lastStep() || m_replay.steps[other].block != m_replay.steps[step].block)
                continue;
            for (const WarpRequest& request : m_replay.steps[other].requests)
                if (!arrays.contains(request.array) && arrays.size() < most)
                    arrays << request.array;
        }
    }
    std::ranges::sort(arrays);
    return arrays;
}

} // namespace warpdesk
