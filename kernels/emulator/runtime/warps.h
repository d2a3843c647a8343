// SPDX-License-Identifier: MIT
#pragma once

#include "emu/waiting.h"
#include "runtime/device_limits.h"
#include "runtime/trace.h"

namespace warpdesk_emu {

// A set of a warp's lanes.
using Lanes = std::uint32_t;

template <typename Visit>
void forEachLane(Lanes lanes, Visit visit)
{
    for (; lanes != 0; lanes &= lanes - 1)
        visit(static_cast<unsigned>(__builtin_ctz(lanes)));
}

// Which lanes of a warp wait for what. It decides who may go on; the BlockRunner does the rest.
class Warp {
public:
    struct Request {
        WarpOperation operation = WarpOperation::Sync;
        Lanes mask = 0;
        unsigned long long value = 0;
        unsigned sourceLane = 0;
    };

    // Where a lane has paused to let the others catch up.
    struct Position {
        std::size_t stackDepth = 0;
        Site site{};
    };

    void reset(Lanes live)
    {
        m_live = live;
        m_meeting = m_paused = m_spinning = 0;
    }

    // Each of these gives the lanes that can now go on, with their results set.
    [[nodiscard]] Lanes meet(
        unsigned lane, WarpOperation operation, Lanes mask, unsigned long long value, unsigned sourceLane)
    {
        m_requests[lane] = {operation, mask, value, sourceLane};
        m_meeting |= Lanes{1} << lane;
        return (mask & m_live & ~m_meeting) == 0 ? complete(lane) : 0;
    }
    [[nodiscard]] Lanes exit(unsigned lane)
    {
        m_live &= ~(Lanes{1} << lane);
        return m_meeting == 0 ? 0 : completeAny();
    }
    // Picks lanes to go on when none can run. Like the hardware, it picks those that are furthest behind.
    [[nodiscard]] Lanes step();

    void pause(unsigned lane, Position position, bool isSpinning)
    {
        m_positions[lane] = position;
        m_paused |= Lanes{1} << lane;
        m_spinning |= Lanes{isSpinning} << lane;
    }

    [[nodiscard]] unsigned long long resultOf(unsigned lane) const { return m_results[lane]; }
    [[nodiscard]] Lanes live() const { return m_live; }
    [[nodiscard]] Lanes meeting() const { return m_meeting; }
    [[nodiscard]] Lanes awaitedBy(unsigned lane) const;
    // Returns the lanes that are paused, but not in a loop that seems to wait for something.
    [[nodiscard]] Lanes steppers() const { return m_paused & ~m_spinning; }

private:
    [[nodiscard]] Lanes complete(unsigned lane);
    [[nodiscard]] Lanes completeAny();
    void computeResults(WarpOperation operation, Lanes lanes);

    Lanes m_live = 0;
    Lanes m_meeting = 0;
    Lanes m_paused = 0;
    Lanes m_spinning = 0;
    std::array<unsigned long long, lanesPerWarp> m_results{};
    std::array<Request, lanesPerWarp> m_requests;
    std::array<Position, lanesPerWarp> m_positions;
};

} // namespace warpdesk_emu
