// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "thread.h"

// How the lanes of a logical warp hand values to each other.
namespace cub {
namespace detail {

inline constexpr int warpThreads = 32;

template <typename T>
WARPDESK_EMU_INLINE T shuffle(unsigned mask, T value, int sourceLane)
{
    unsigned long long words[(sizeof(T) + 7) / 8] = {};
    __builtin_memcpy(words, static_cast<void*>(&value), sizeof(T));
    for (unsigned long long& word : words)
        word = __shfl_sync(mask, word, sourceLane);
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

// A warp splits into logical warps only if their size is a power of two. Otherwise just its first lanes are used.
template <int size>
struct LogicalWarp {
    static_assert(size >= 1 && size <= warpThreads, "a logical warp has from 1 to 32 threads");
    static constexpr int threads = size;
    static constexpr int warpStride = size;
    static constexpr bool splitsWarp = PowerOfTwo<size>::VALUE;

    WARPDESK_EMU_INLINE LogicalWarp()
        : rank(static_cast<int>(warpdesk_emu::laneIndex()))
        , first(splitsWarp ? rank & -size : 0)
        , mask(~0U >> (warpThreads - size) << first)
    {
        rank -= first;
    }
    WARPDESK_EMU_INLINE void sync() const { __syncwarp(mask); }

    int rank;
    int first;
    unsigned mask;
};

// As on a GPU, only a logical warp of an odd size goes through shared memory.
template <typename T, int size>
class Lanes : public LogicalWarp<size> {
public:
    using Storage = Uninitialized<std::conditional_t<LogicalWarp<size>::splitsWarp, char, T[size]>>;

    WARPDESK_EMU_INLINE explicit Lanes(Storage* storage = nullptr)
        : m_storage(storage)
    {
    }

    WARPDESK_EMU_INLINE T valueIn(int source, const T& own) const
    {
        if constexpr (size == 1) {
            return own;
        } else if constexpr (LogicalWarp<size>::splitsWarp) {
            return shuffle(this->mask, own, this->first + source);
        } else {
            m_storage->Alias()[this->rank] = own;
            this->sync();
            const T value = m_storage->Alias()[source];
            this->sync();
            return value;
        }
    }

    // Each lane gets the reduction from itself to `last`, so only the first gets the total.
    template <typename Op>
    WARPDESK_EMU_INLINE T reduce(T value, int last, Op& op) const
    {
        for (int distance = 1; distance < size; distance *= 2) {
            const bool hasPartner = this->rank + distance <= last;
            T other = valueIn(this->rank + (hasPartner ? distance : 0), value);
            if (hasPartner)
                value = op(value, other);
        }
        return value;
    }

    template <typename Op>
    WARPDESK_EMU_INLINE T scan(T value, Op& op) const
    {
        for (int distance = 1; distance < size; distance *= 2) {
            const bool hasPartner = this->rank >= distance;
            T other = valueIn(this->rank - (hasPartner ? distance : 0), value);
            if (hasPartner)
                value = op(other, value);
        }
        return value;
    }

    // The first lane keeps its own.
    WARPDESK_EMU_INLINE T previous(const T& own) const { return valueIn(greater(this->rank - 1, 0), own); }

private:
    Storage* m_storage;
};

} // namespace detail

template <int size>
WARPDESK_EMU_INLINE unsigned WarpMask(unsigned logicalWarp)
{
    return ~0U >> (detail::warpThreads - size)
        << (PowerOfTwo<size>::VALUE && size < detail::warpThreads ? logicalWarp * size : 0);
}

template <int size, typename T>
WARPDESK_EMU_INLINE T ShuffleUp(T input, int distance, int firstLane, unsigned mask)
{
    const detail::LogicalWarp<size> warp;
    return detail::shuffle(
        mask, input, warp.first + warp.rank - (warp.rank - distance >= firstLane % size ? distance : 0));
}

template <int size, typename T>
WARPDESK_EMU_INLINE T ShuffleDown(T input, int distance, int lastLane, unsigned mask)
{
    const detail::LogicalWarp<size> warp;
    return detail::shuffle(
        mask, input, warp.first + warp.rank + (warp.rank + distance <= lastLane % size ? distance : 0));
}

template <int size, typename T>
WARPDESK_EMU_INLINE T ShuffleIndex(T input, int sourceLane, unsigned mask)
{
    return detail::shuffle(mask, input, detail::LogicalWarp<size>().first + (sourceLane & (size - 1)));
}

} // namespace cub
