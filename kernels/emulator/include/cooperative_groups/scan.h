// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../cooperative_groups.h"
#include "../emu/group_operators.h"

namespace cooperative_groups {

template <typename Value, typename Combine = plus<Value>>
WARPDESK_EMU_INLINE auto inclusive_scan(const warpdesk_emu::LaneGroup& group, Value value, Combine combine = {})
{
    std::decay_t<decltype(combine(value, value))> total = value;
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
        const auto earlier = group.shfl_up(total, distance);
        if (group.thread_rank() >= distance)
            total = combine(total, earlier);
    }
    return total;
}

template <typename Value, typename Combine = plus<Value>>
WARPDESK_EMU_INLINE auto inclusive_scan(const warpdesk_emu::WideTile& tile, Value value, Combine combine = {})
{
    const warpdesk_emu::LaneGroup warp(warpdesk_emu::membersOfLanes(0xFFFFFFFF));
    return tile.afterEarlierWarps(inclusive_scan(warp, value, combine), combine);
}

template <typename Group, typename Value, typename Combine = plus<Value>>
WARPDESK_EMU_INLINE auto exclusive_scan(const Group& group, Value value, Combine combine = {})
{
    const unsigned rank = group.thread_rank();
    auto earlier = group.shfl(inclusive_scan(group, value, combine), rank == 0 ? 0 : rank - 1);
    return rank == 0 ? decltype(earlier){} : earlier;
}

// These two add the group's total to a cuda::atomic, and scan on from what that held.
template <typename Group, typename Atomic, typename Value, typename Combine = plus<Value>>
WARPDESK_EMU_INLINE auto inclusive_scan_update(const Group& group, Atomic&& atomic, Value value, Combine combine = {})
{
    const unsigned last = group.size() - 1;
    const auto scanned = inclusive_scan(group, value, combine);
    const auto old = group.thread_rank() == last ? warpdesk_emu::updateAtomic(atomic, scanned, combine) : scanned;
    return combine(group.shfl(old, last), scanned);
}

template <typename Group, typename Atomic, typename Value, typename Combine = plus<Value>>
WARPDESK_EMU_INLINE auto exclusive_scan_update(const Group& group, Atomic&& atomic, Value value, Combine combine = {})
{
    const unsigned rank = group.thread_rank();
    const unsigned last = group.size() - 1;
    const auto scanned = inclusive_scan(group, value, combine);
    const auto old = group.shfl(rank == last ? warpdesk_emu::updateAtomic(atomic, scanned, combine) : scanned, last);
    const auto earlier = group.shfl(scanned, rank == 0 ? 0 : rank - 1);
    return rank == 0 ? old : combine(old, earlier);
}

} // namespace cooperative_groups
