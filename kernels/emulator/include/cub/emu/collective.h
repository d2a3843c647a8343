// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "lanes.h"

namespace cub::detail {

template <int width, int height, int depth>
struct Block {
    static constexpr int threads = width * height * depth;
    static constexpr int warps = (threads + warpThreads - 1) / warpThreads;
    static constexpr int warpStride = lesser(threads, warpThreads);

    WARPDESK_EMU_INLINE Block()
        : rank(RowMajorTid(width, height, depth))
    {
    }
    WARPDESK_EMU_INLINE void sync() const { __syncthreads(); }

    int rank;
};

// The base of an algorithm that a Block or a LogicalWarp runs together, in shared memory that is laid out as Shared.
// Its functions are all inlined, so that a race or a barrier belongs to the caller's line.
template <typename Algorithm, typename Group, typename Shared>
class Collective {
public:
    struct TempStorage : Uninitialized<Shared> { };

    WARPDESK_EMU_INLINE Collective()
        : Collective(privateStorage())
    {
    }
    WARPDESK_EMU_INLINE Collective(TempStorage& storage)
        : m_shared(storage.Alias())
    {
    }

protected:
    Shared& m_shared;
    Group m_group;

private:
    static TempStorage& privateStorage()
    {
        __shared__ TempStorage private_storage;
        return private_storage;
    }
};

} // namespace cub::detail
