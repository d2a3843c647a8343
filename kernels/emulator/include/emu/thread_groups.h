// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Cooperative groups: a group of any kind, the block and the grid.

#include "../cuda_runtime.h"

namespace warpdesk_emu {

WARPDESK_EMU_INLINE unsigned rankInBlock()
{
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

WARPDESK_EMU_INLINE unsigned threadsInBlock()
{
    return blockDim.x * blockDim.y * blockDim.z;
}

WARPDESK_EMU_INLINE unsigned long long rankOfBlock()
{
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

WARPDESK_EMU_INLINE unsigned long long blocksInGrid()
{
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
}

// The members of a group, as the calling thread sees them.
struct Membership {
    enum Scope { Lanes, Warps, Block, Grid };

    Scope scope;
    unsigned long long rank;
    unsigned long long size;
    unsigned lanes = 0xFFFFFFFF;
    // The group's place among those that its parent was split into.
    unsigned metaRank = 0;
    unsigned metaSize = 1;
};

} // namespace warpdesk_emu

namespace cooperative_groups {

class thread_group {
public:
    WARPDESK_EMU_INLINE explicit thread_group(const warpdesk_emu::Membership& members)
        : m_members(members)
    {
    }

    WARPDESK_EMU_INLINE unsigned long long size() const { return m_members.size; }
    WARPDESK_EMU_INLINE unsigned long long num_threads() const { return m_members.size; }
    WARPDESK_EMU_INLINE unsigned long long thread_rank() const { return m_members.rank; }

    WARPDESK_EMU_INLINE void sync() const
    {
        if (m_members.scope == warpdesk_emu::Membership::Lanes)
            __syncwarp(m_members.lanes);
        else if (m_members.scope == warpdesk_emu::Membership::Warps)
            warpdesk_emu::waitForTile(static_cast<unsigned>(m_members.size));
        else if (m_members.scope == warpdesk_emu::Membership::Block)
            __syncthreads();
        else
            warpdesk_emu::waitAtGridBarrier();
    }

    WARPDESK_EMU_INLINE const warpdesk_emu::Membership& membership() const { return m_members; }

private:
    warpdesk_emu::Membership m_members;
};

class thread_block : public thread_group {
public:
    using thread_group::thread_group;

    struct arrival_token { };

    static WARPDESK_EMU_INLINE void sync() { __syncthreads(); }
    // The thread counts as having arrived only once it waits.
    WARPDESK_EMU_INLINE arrival_token barrier_arrive() const { return {}; }
    WARPDESK_EMU_INLINE void barrier_wait(arrival_token&&) const { sync(); }
    static WARPDESK_EMU_INLINE unsigned size() { return warpdesk_emu::threadsInBlock(); }
    static WARPDESK_EMU_INLINE unsigned num_threads() { return size(); }
    static WARPDESK_EMU_INLINE unsigned thread_rank() { return warpdesk_emu::rankInBlock(); }
    static WARPDESK_EMU_INLINE dim3 group_index() { return blockIdx; }
    static WARPDESK_EMU_INLINE dim3 thread_index() { return threadIdx; }
    static WARPDESK_EMU_INLINE dim3 group_dim() { return blockDim; }
    static WARPDESK_EMU_INLINE dim3 dim_threads() { return blockDim; }
};

class grid_group : public thread_group {
public:
    using thread_group::thread_group;

    struct arrival_token { };

    WARPDESK_EMU_INLINE bool is_valid() const { return warpdesk_emu::isLaunchCooperative(); }
    WARPDESK_EMU_INLINE void sync() const { warpdesk_emu::waitAtGridBarrier(); }
    // The block counts as having arrived only once it waits.
    WARPDESK_EMU_INLINE arrival_token barrier_arrive() const
    {
        __syncthreads();
        return {};
    }
    WARPDESK_EMU_INLINE void barrier_wait(arrival_token&&) const { sync(); }
    static WARPDESK_EMU_INLINE unsigned long long block_rank() { return warpdesk_emu::rankOfBlock(); }
    static WARPDESK_EMU_INLINE unsigned long long num_blocks() { return warpdesk_emu::blocksInGrid(); }
    static WARPDESK_EMU_INLINE dim3 block_index() { return blockIdx; }
    static WARPDESK_EMU_INLINE dim3 group_dim() { return gridDim; }
    static WARPDESK_EMU_INLINE dim3 dim_blocks() { return gridDim; }
    static WARPDESK_EMU_INLINE dim3 dim_threads()
    {
        return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
    }
    static WARPDESK_EMU_INLINE dim3 thread_index()
    {
        return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
    }
};

WARPDESK_EMU_INLINE thread_block this_thread_block()
{
    using namespace warpdesk_emu;
    return thread_block({Membership::Block, rankInBlock(), threadsInBlock()});
}

WARPDESK_EMU_INLINE grid_group this_grid()
{
    using namespace warpdesk_emu;
    return grid_group(
        {Membership::Grid, rankOfBlock() * threadsInBlock() + rankInBlock(), blocksInGrid() * threadsInBlock()});
}

template <typename Group>
WARPDESK_EMU_INLINE void sync(const Group& group)
{
    group.sync();
}

template <typename Group>
WARPDESK_EMU_INLINE void synchronize(const Group& group)
{
    group.sync();
}

template <typename Group>
WARPDESK_EMU_INLINE auto thread_rank(const Group& group)
{
    return group.thread_rank();
}

template <typename Group>
WARPDESK_EMU_INLINE auto group_size(const Group& group)
{
    return group.num_threads();
}

} // namespace cooperative_groups
