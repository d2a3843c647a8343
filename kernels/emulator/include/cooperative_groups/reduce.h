// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "scan.h"

namespace cooperative_groups {

// A butterfly, as on a GPU, so that floating-point sums round the same way.
template <unsigned tileSize, typename Value, typename Combine>
WARPDESK_EMU_INLINE auto reduce(const thread_block_tile<tileSize>& tile, Value value, Combine combine)
{
    std::decay_t<decltype(combine(value, value))> total = value;
    if constexpr (tileSize > 32)
        total = tile.combineWarps(reduce(tiled_partition<32>(tile), value, combine), combine);
    else
        for (unsigned distance = tileSize / 2; distance > 0; distance /= 2)
            total = combine(total, tile.shfl_xor(total, distance));
    return total;
}

template <typename Value, typename Combine>
WARPDESK_EMU_INLINE auto reduce(const coalesced_group& group, Value value, Combine combine)
{
    return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

template <typename Group, typename Atomic, typename Value, typename Combine>
WARPDESK_EMU_INLINE void reduce_update_async(const Group& group, Atomic&& atomic, Value value, Combine combine)
{
    const auto total = reduce(group, value, combine);
    if (group.thread_rank() == 0)
        warpdesk_emu::updateAtomic(atomic, total, combine);
}

// To a pointer or a cuda::atomic.
template <typename Group, typename Place, typename Value, typename Combine>
WARPDESK_EMU_INLINE void reduce_store_async(const Group& group, Place&& place, Value value, Combine combine)
{
    const auto total = reduce(group, value, combine);
    if (group.thread_rank() != 0)
        return;
    if constexpr (std::is_pointer_v<std::decay_t<Place>>)
        *place = total;
    else
        place.store(total);
}

} // namespace cooperative_groups
