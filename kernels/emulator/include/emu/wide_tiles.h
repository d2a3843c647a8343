// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Cooperative groups of several warps.

#include "thread_groups.h"

namespace warpdesk_emu {

// Threads leave values here for others of their tile. A worker runs one block at a time.
template <typename Value>
inline thread_local std::aligned_storage_t<sizeof(Value), alignof(Value)> tileSlots[1024];

class WideTile : public cooperative_groups::thread_group {
public:
    using thread_group::thread_group;

    WARPDESK_EMU_INLINE unsigned thread_rank() const { return static_cast<unsigned>(membership().rank); }
    WARPDESK_EMU_INLINE unsigned meta_group_rank() const { return membership().metaRank; }
    WARPDESK_EMU_INLINE unsigned meta_group_size() const { return membership().metaSize; }

    template <typename Value>
    WARPDESK_EMU_INLINE Value shfl(Value value, unsigned sourceRank) const
    {
        value = share(value)[sourceRank % size()];
        sync();
        return value;
    }

    WARPDESK_EMU_INLINE int any(int predicate) const
    {
        return combineWarps(__any_sync(0xFFFFFFFF, predicate), [](int a, int b) { return a | b; });
    }

    WARPDESK_EMU_INLINE int all(int predicate) const { return !any(!predicate); }

    // For a value that is the same throughout each warp.
    template <typename Value, typename Combine>
    WARPDESK_EMU_INLINE Value combineWarps(Value value, Combine combine) const
    {
        const Value* values = share(value);
        value = values[0];
        for (unsigned rank = 32; rank < size(); rank += 32)
            value = combine(value, values[rank]);
        sync();
        return value;
    }

    // Combines a value with the last lanes' of the tile's earlier warps.
    template <typename Value, typename Combine>
    WARPDESK_EMU_INLINE Value afterEarlierWarps(Value value, Combine combine) const
    {
        const Value* values = share(value);
        if (thread_rank() >= 32) {
            Value earlier = values[31];
            for (unsigned rank = 63; rank < thread_rank() / 32 * 32; rank += 32)
                earlier = combine(earlier, values[rank]);
            value = combine(earlier, value);
        }
        sync();
        return value;
    }

private:
    // Every member's, by rank. They last until the next sync.
    template <typename Value>
    WARPDESK_EMU_INLINE const Value* share(const Value& value) const
    {
        Value* values = reinterpret_cast<Value*>(tileSlots<Value>) + (rankInBlock() - thread_rank());
        values[thread_rank()] = value;
        sync();
        return values;
    }
};

} // namespace warpdesk_emu

namespace cooperative_groups {

// Older GPUs need this for tiles of several warps.
template <unsigned mostThreads = 1024>
struct block_tile_memory {
    char unused;
};

template <unsigned mostThreads>
WARPDESK_EMU_INLINE thread_block this_thread_block(block_tile_memory<mostThreads>&)
{
    return this_thread_block();
}

} // namespace cooperative_groups
