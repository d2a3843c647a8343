// SPDX-License-Identifier: MIT
#include "runtime/warps.h"

#include <algorithm>
#include <optional>

namespace warpdesk_emu {
namespace {

// The 32-bit operands arrive extended to 64 bits by their own signedness, so one signed type serves both.
long long combine(WarpOperation operation, long long a, long long b)
{
    switch (operation) {
    case WarpOperation::Min:
        return std::min(a, b);
    case WarpOperation::Max:
        return std::max(a, b);
    case WarpOperation::And:
        return a & b;
    case WarpOperation::Or:
        return a | b;
    case WarpOperation::Xor:
        return a ^ b;
    default:
        return a + b;
    }
}

// Within a call, the earlier code; and a call before what follows it.
bool isBehind(const Warp::Position& a, const Warp::Position& b)
{
    return a.stackDepth != b.stackDepth ? a.stackDepth > b.stackDepth : a.site < b.site;
}

} // namespace

Lanes Warp::awaitedBy(unsigned lane) const
{
    const Request& own = m_requests[lane];
    Lanes awaited = own.mask & m_live;
    forEachLane(awaited & m_meeting, [&](unsigned other) {
        if (m_requests[other].operation == own.operation && ((m_requests[other].mask ^ own.mask) & m_live) == 0)
            awaited &= ~(Lanes{1} << other);
    });
    return awaited;
}

Lanes Warp::complete(unsigned lane)
{
    if (awaitedBy(lane) != 0)
        return 0;
    const Lanes lanes = m_requests[lane].mask & m_live;
    computeResults(m_requests[lane].operation, lanes);
    m_meeting &= ~lanes;
    return lanes;
}

Lanes Warp::completeAny()
{
    Lanes released = 0;
    forEachLane(m_meeting, [&](unsigned lane) {
        if ((m_meeting >> lane & 1U) != 0 && (m_requests[lane].mask & m_live & ~m_meeting) == 0)
            released |= complete(lane);
    });
    return released;
}

void Warp::computeResults(WarpOperation operation, Lanes lanes)
{
    const auto lanesWhere = [&](auto test) {
        Lanes found = 0;
        forEachLane(lanes, [&](unsigned lane) { found |= Lanes{test(m_requests[lane].value)} << lane; });
        return found;
    };
    if (operation == WarpOperation::Shuffle) {
        forEachLane(lanes, [&](unsigned lane) {
            const unsigned source = m_requests[lane].sourceLane % lanesPerWarp;
            m_results[lane] = (lanes >> source & 1U) != 0 ? m_requests[source].value : 0;
        });
    } else if (operation == WarpOperation::Match) {
        forEachLane(lanes, [&](unsigned lane) {
            m_results[lane] = lanesWhere([&](unsigned long long value) { return value == m_requests[lane].value; });
        });
    } else if (operation == WarpOperation::Ballot) {
        const Lanes ballot = lanesWhere([](unsigned long long value) { return value != 0; });
        forEachLane(lanes, [&](unsigned lane) { m_results[lane] = ballot; });
    } else if (operation != WarpOperation::Sync) {
        std::optional<long long> total;
        forEachLane(lanes, [&](unsigned lane) {
            const auto value = static_cast<long long>(m_requests[lane].value);
            total = total ? combine(operation, *total, value) : value;
        });
        forEachLane(lanes, [&](unsigned lane) { m_results[lane] = total.value_or(0); });
    }
}

Lanes Warp::step()
{
    Lanes hindmost = 0;
    const Position* last = nullptr;
    forEachLane(steppers(), [&](unsigned lane) {
        if (last == nullptr || isBehind(m_positions[lane], *last)) {
            last = &m_positions[lane];
            hindmost = 0;
        }
        hindmost |= Lanes{m_positions[lane].site == last->site && m_positions[lane].stackDepth == last->stackDepth}
            << lane;
    });
    forEachLane(hindmost, [&](unsigned lane) { m_results[lane] = hindmost; });
    // Spinning lanes always get a turn, and hold nobody back: they may be waiting for a lane that is ahead.
    const Lanes released = hindmost | m_spinning;
    m_paused &= ~released;
    m_spinning = 0;
    return released;
}

} // namespace warpdesk_emu
