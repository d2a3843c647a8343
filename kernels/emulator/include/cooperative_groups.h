// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/group_partitions.h"
#include "emu/thread_groups.h"
#include "emu/warp_groups.h"

namespace cooperative_groups {

template <typename Group, typename Function, typename... Arguments>
WARPDESK_EMU_INLINE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments)
{
    if (group.thread_rank() == 0)
        function(static_cast<Arguments&&>(arguments)...);
}

template <typename Function, typename... Arguments>
WARPDESK_EMU_INLINE auto invoke_one_broadcast(
    const warpdesk_emu::LaneGroup& group, Function&& function, Arguments&&... arguments)
{
    std::decay_t<std::invoke_result_t<Function, Arguments...>> result{};
    if (group.thread_rank() == 0)
        result = function(static_cast<Arguments&&>(arguments)...);
    return group.shfl(result, 0);
}

} // namespace cooperative_groups
