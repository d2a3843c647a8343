// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Splitting a cooperative group into smaller ones.

#include "warp_groups.h"

namespace warpdesk_emu {

// For a parent whose ranks run along the lanes: a block or a tile.
WARPDESK_EMU_INLINE Membership membersOfTile(const Membership& parent, unsigned tileSize)
{
    const bool isWide = tileSize > 32;
    const unsigned lanes = isWide ? 0xFFFFFFFF : (0xFFFFFFFF >> (32 - tileSize)) << (rankInBlock() % 32 & -tileSize);
    return {isWide ? Membership::Warps : Membership::Lanes, rankInBlock() % tileSize, tileSize, lanes,
        static_cast<unsigned>(parent.rank / tileSize), static_cast<unsigned>((parent.size + tileSize - 1) / tileSize)};
}

WARPDESK_EMU_INLINE Membership membersOfAnyTile(const Membership& parent, unsigned tileSize)
{
    if (tileSize > 32 || __popc(tileSize) != 1)
        refuse("a tile whose size is not a power of two up to 32");
    if (parent.scope == Membership::Grid)
        refuse("partitioning a grid");
    Membership tile = membersOfTile(parent, tileSize);
    if (parent.scope != Membership::Lanes)
        return tile;

    unsigned lanes = 0;
    unsigned rank = 0;
    for (unsigned left = parent.lanes; left != 0; left &= left - 1) {
        if (rank++ / tileSize == tile.metaRank)
            lanes |= left & -left;
    }
    return membersOfLanes(lanes, tile.metaRank, tile.metaSize);
}

} // namespace warpdesk_emu

namespace cooperative_groups {

template <unsigned tileSize, typename Parent>
WARPDESK_EMU_INLINE thread_block_tile<tileSize, Parent> tiled_partition(const Parent& parent)
{
    constexpr bool isTile
        = std::is_base_of_v<warpdesk_emu::WideTile,
              Parent> || (std::is_base_of_v<warpdesk_emu::LaneGroup, Parent> && !std::is_same_v<Parent, coalesced_group>);
    static_assert(
        isTile || std::is_same_v<Parent, thread_block>, "only a block or a tile splits into tiles of a fixed size");
    return thread_block_tile<tileSize, Parent>(warpdesk_emu::membersOfTile(parent.membership(), tileSize));
}

WARPDESK_EMU_INLINE thread_group tiled_partition(const thread_group& parent, unsigned tileSize)
{
    return thread_group(warpdesk_emu::membersOfAnyTile(parent.membership(), tileSize));
}

WARPDESK_EMU_INLINE coalesced_group tiled_partition(const coalesced_group& parent, unsigned tileSize)
{
    return coalesced_group(warpdesk_emu::membersOfAnyTile(parent.membership(), tileSize));
}

// The parts are ranked by their first lanes.
template <typename Label>
WARPDESK_EMU_INLINE coalesced_group labeled_partition(const warpdesk_emu::LaneGroup& parent, Label label)
{
    using namespace warpdesk_emu;
    const unsigned lanes = __match_any_sync(parent.membership().lanes, label);
    const unsigned firstLane = __builtin_ctz(lanes);
    const unsigned firstLanes = __ballot_sync(parent.membership().lanes, firstLane == rankInBlock() % 32);
    return coalesced_group(membersOfLanes(lanes, __popc(firstLanes & lanesBelow(firstLane)), __popc(firstLanes)));
}

WARPDESK_EMU_INLINE coalesced_group binary_partition(const warpdesk_emu::LaneGroup& parent, bool predicate)
{
    const unsigned lanes = __match_any_sync(parent.membership().lanes, predicate);
    const bool isSplit = lanes != parent.membership().lanes;
    return coalesced_group(warpdesk_emu::membersOfLanes(lanes, isSplit && predicate, isSplit ? 2 : 1));
}

} // namespace cooperative_groups
