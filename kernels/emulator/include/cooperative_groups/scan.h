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
WARPDESK_EMU_INLINE auto exclusive_scan(const warpdesk_emu::LaneGroup& group, Value value, Combine combine = {})
{
    auto earlier = group.shfl_up(inclusive_scan(group, value, combine), 1);
    return group.thread_rank() == 0 ? decltype(earlier){} : earlier;
}

template <typename Value, typename... Combine>
WARPDESK_EMU_INLINE Value inclusive_scan(const warpdesk_emu::WideTile&, Value, Combine...)
{
    warpdesk_emu::refuse("scans over tiles of more than 32 threads");
}

template <typename Value, typename... Combine>
WARPDESK_EMU_INLINE Value exclusive_scan(const warpdesk_emu::WideTile& tile, Value value, Combine...)
{
    return inclusive_scan(tile, value);
}

} // namespace cooperative_groups
