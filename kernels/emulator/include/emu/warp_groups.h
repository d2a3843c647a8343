// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Cooperative groups within a warp, and tiles of any size.

#include "wide_tiles.h"

namespace warpdesk_emu {

WARPDESK_EMU_INLINE unsigned lanesBelow(unsigned lane)
{
    return (1u << lane) - 1;
}

WARPDESK_EMU_INLINE Membership membersOfLanes(unsigned lanes, unsigned metaRank = 0, unsigned metaSize = 1)
{
    const unsigned rank = __popc(lanes & lanesBelow(rankInBlock() % 32));
    return {Membership::Lanes, rank, static_cast<unsigned>(__popc(lanes)), lanes, metaRank, metaSize};
}

// Any set of a warp's lanes. Ranks count the members only.
class LaneGroup : public cooperative_groups::thread_group {
public:
    using thread_group::thread_group;

    WARPDESK_EMU_INLINE unsigned size() const { return static_cast<unsigned>(membership().size); }
    WARPDESK_EMU_INLINE unsigned num_threads() const { return size(); }
    WARPDESK_EMU_INLINE unsigned thread_rank() const { return static_cast<unsigned>(membership().rank); }
    WARPDESK_EMU_INLINE unsigned meta_group_rank() const { return membership().metaRank; }
    WARPDESK_EMU_INLINE unsigned meta_group_size() const { return membership().metaSize; }

    WARPDESK_EMU_INLINE void sync() const { __syncwarp(lanes()); }

    template <typename Value>
    WARPDESK_EMU_INLINE Value shfl(Value value, unsigned sourceRank) const
    {
        const unsigned sourceLane = laneOf(sourceRank < size() ? sourceRank : sourceRank % size());
        if constexpr (sizeof value <= 8) {
            return __shfl_sync(lanes(), value, sourceLane);
        } else {
            unsigned long long words[(sizeof value + 7) / 8] = {};
            __builtin_memcpy(words, &value, sizeof value);
            for (unsigned long long& word : words)
                word = __shfl_sync(lanes(), word, sourceLane);
            __builtin_memcpy(static_cast<void*>(&value), words, sizeof value);
            return value;
        }
    }

    template <typename Value>
    WARPDESK_EMU_INLINE Value shfl_up(Value value, unsigned delta) const
    {
        return shflOrKeep(value, thread_rank() - delta);
    }

    template <typename Value>
    WARPDESK_EMU_INLINE Value shfl_down(Value value, unsigned delta) const
    {
        return shflOrKeep(value, thread_rank() + delta);
    }

    WARPDESK_EMU_INLINE int any(int predicate) const { return __ballot_sync(lanes(), predicate) != 0; }
    WARPDESK_EMU_INLINE int all(int predicate) const { return __ballot_sync(lanes(), !predicate) == 0; }
    WARPDESK_EMU_INLINE unsigned ballot(int predicate) const { return ranksOf(__ballot_sync(lanes(), predicate)); }

    template <typename Value>
    WARPDESK_EMU_INLINE unsigned match_any(Value value) const
    {
        return ranksOf(__match_any_sync(lanes(), value));
    }

    template <typename Value>
    WARPDESK_EMU_INLINE unsigned match_all(Value value, int& allMatch) const
    {
        const bool same = __match_any_sync(lanes(), value) == lanes();
        allMatch = same;
        return same ? ranksOf(lanes()) : 0;
    }

protected:
    template <typename Value>
    WARPDESK_EMU_INLINE Value shflOrKeep(Value value, unsigned sourceRank) const
    {
        return shfl(value, sourceRank < size() ? sourceRank : thread_rank());
    }

private:
    WARPDESK_EMU_INLINE unsigned lanes() const { return membership().lanes; }
    WARPDESK_EMU_INLINE bool isContiguous() const { return ((lanes() + (lanes() & -lanes())) & lanes()) == 0; }
    WARPDESK_EMU_INLINE unsigned laneOf(unsigned rank) const
    {
        return isContiguous() ? __builtin_ctz(lanes()) + rank : __fns(lanes(), 0, rank + 1);
    }

    WARPDESK_EMU_INLINE unsigned ranksOf(unsigned someLanes) const
    {
        if (isContiguous())
            return someLanes >> __builtin_ctz(lanes());
        unsigned ranks = 0;
        for (; someLanes != 0; someLanes &= someLanes - 1)
            ranks |= 1u << __popc(lanes() & lanesBelow(__builtin_ctz(someLanes)));
        return ranks;
    }
};

template <unsigned tileSize>
using TileBase = std::conditional_t<(tileSize > 32), WideTile, LaneGroup>;

} // namespace warpdesk_emu

namespace cooperative_groups {

class coalesced_group : public warpdesk_emu::LaneGroup {
public:
    using LaneGroup::LaneGroup;
};

template <unsigned tileSize, typename Parent = void>
class thread_block_tile : public thread_block_tile<tileSize> {
public:
    using thread_block_tile<tileSize>::thread_block_tile;
};

template <unsigned tileSize>
class thread_block_tile<tileSize, void> : public warpdesk_emu::TileBase<tileSize> {
    static_assert(tileSize != 0 && (tileSize & (tileSize - 1)) == 0, "a tile's size must be a power of two");

public:
    using Base = warpdesk_emu::TileBase<tileSize>;
    using Base::Base;

    static WARPDESK_EMU_INLINE constexpr unsigned size() { return tileSize; }
    static WARPDESK_EMU_INLINE constexpr unsigned num_threads() { return tileSize; }

    template <typename Value>
    WARPDESK_EMU_INLINE Value shfl_xor(Value value, unsigned rankMask) const
    {
        return this->shflOrKeep(value, this->thread_rank() ^ rankMask);
    }
};

WARPDESK_EMU_INLINE coalesced_group coalesced_threads()
{
    return coalesced_group(warpdesk_emu::membersOfLanes(__activemask()));
}

WARPDESK_EMU_INLINE thread_block_tile<1> this_thread()
{
    return thread_block_tile<1>(warpdesk_emu::membersOfLanes(1u << warpdesk_emu::rankInBlock() % 32));
}

} // namespace cooperative_groups
