// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "lanes.h"

namespace cub {

template <typename T, int threads = detail::warpThreads>
class WarpReduce {
public:
    struct TempStorage : detail::Lanes<T, threads>::Storage { };

    WARPDESK_EMU_INLINE WarpReduce(TempStorage& storage)
        : m_lanes(&storage)
    {
    }

    template <typename Op>
    WARPDESK_EMU_INLINE T Reduce(T input, Op op, int validItems = threads)
    {
        return m_lanes.reduce(input, detail::lesser(validItems, threads) - 1, op);
    }
    template <typename Flag, typename Op>
    WARPDESK_EMU_INLINE T HeadSegmentedReduce(T input, Flag isHead, Op op)
    {
        return m_lanes.reduce(input, endOfSegment(lanesWhere(isHead) >> 1), op);
    }
    template <typename Flag, typename Op>
    WARPDESK_EMU_INLINE T TailSegmentedReduce(T input, Flag isTail, Op op)
    {
        return m_lanes.reduce(input, endOfSegment(lanesWhere(isTail)), op);
    }

    WARPDESK_EMU_INLINE T Sum(T input, int validItems = threads) { return Reduce(input, detail::Plus(), validItems); }
    template <typename Flag>
    WARPDESK_EMU_INLINE T HeadSegmentedSum(T input, Flag isHead)
    {
        return HeadSegmentedReduce(input, isHead, detail::Plus());
    }
    template <typename Flag>
    WARPDESK_EMU_INLINE T TailSegmentedSum(T input, Flag isTail)
    {
        return TailSegmentedReduce(input, isTail, detail::Plus());
    }

private:
    WARPDESK_EMU_INLINE unsigned lanesWhere(bool flag) const
    {
        return __ballot_sync(m_lanes.mask, flag) >> m_lanes.first;
    }
    WARPDESK_EMU_INLINE int endOfSegment(unsigned tails) const
    {
        return m_lanes.rank + __builtin_ctz((tails | 1U << (threads - 1)) >> m_lanes.rank);
    }

    detail::Lanes<T, threads> m_lanes;
};

// An aggregate leaves out the initial value. With no initial value, the first lane's exclusive output is undefined.
template <typename T, int threads = detail::warpThreads>
class WarpScan {
public:
    struct TempStorage : detail::Lanes<T, threads>::Storage { };

    WARPDESK_EMU_INLINE WarpScan(TempStorage& storage)
        : m_lanes(&storage)
    {
    }

    template <typename Op>
    WARPDESK_EMU_INLINE void InclusiveScan(T input, T& output, Op op)
    {
        output = m_lanes.scan(input, op);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void InclusiveScan(T input, T& output, Op op, T& aggregate)
    {
        output = m_lanes.scan(input, op);
        aggregate = Broadcast(output, threads - 1);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void InclusiveScan(T input, T& output, T initial, Op op)
    {
        InclusiveScan(input, output, op);
        output = op(initial, output);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void InclusiveScan(T input, T& output, T initial, Op op, T& aggregate)
    {
        InclusiveScan(input, output, op, aggregate);
        output = op(initial, output);
    }

    template <typename Op>
    WARPDESK_EMU_INLINE void ExclusiveScan(T input, T& output, Op op)
    {
        Scan(input, input, output, op);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void ExclusiveScan(T input, T& output, Op op, T& aggregate)
    {
        InclusiveScan(input, input, op, aggregate);
        output = m_lanes.previous(input);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void ExclusiveScan(T input, T& output, T initial, Op op)
    {
        Scan(input, input, output, initial, op);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void ExclusiveScan(T input, T& output, T initial, Op op, T& aggregate)
    {
        InclusiveScan(input, input, initial, op, aggregate);
        output = previousOr(initial, input);
    }

    template <typename Op>
    WARPDESK_EMU_INLINE void Scan(T input, T& inclusive, T& exclusive, Op op)
    {
        InclusiveScan(input, inclusive, op);
        exclusive = m_lanes.previous(inclusive);
    }
    template <typename Op>
    WARPDESK_EMU_INLINE void Scan(T input, T& inclusive, T& exclusive, T initial, Op op)
    {
        InclusiveScan(input, inclusive, initial, op);
        exclusive = previousOr(initial, inclusive);
    }

    WARPDESK_EMU_INLINE void InclusiveSum(T input, T& output) { InclusiveScan(input, output, detail::Plus()); }
    WARPDESK_EMU_INLINE void InclusiveSum(T input, T& output, T& aggregate)
    {
        InclusiveScan(input, output, detail::Plus(), aggregate);
    }
    WARPDESK_EMU_INLINE void ExclusiveSum(T input, T& output) { ExclusiveScan(input, output, T{}, detail::Plus()); }
    WARPDESK_EMU_INLINE void ExclusiveSum(T input, T& output, T& aggregate)
    {
        ExclusiveScan(input, output, T{}, detail::Plus(), aggregate);
    }

    WARPDESK_EMU_INLINE T Broadcast(T input, unsigned sourceLane)
    {
        return m_lanes.valueIn(sourceLane % threads, input);
    }

private:
    WARPDESK_EMU_INLINE T previousOr(const T& initial, const T& own) const
    {
        const T previous = m_lanes.previous(own);
        return m_lanes.rank == 0 ? initial : previous;
    }

    detail::Lanes<T, threads> m_lanes;
};

} // namespace cub
