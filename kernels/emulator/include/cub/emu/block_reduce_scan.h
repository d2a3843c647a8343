// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "collective.h"

// Every algorithm is run as the one that needs least memory: each warp by shuffles, and then the warps' totals.
namespace cub {

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

namespace detail {

template <typename T, typename Group>
struct WarpTotals {
    T ofWarp[Group::warps];
    T prefix;
};

// A thread's one item, or its array of them.
template <typename T>
struct Items {
    WARPDESK_EMU_INLINE Items(T& item)
        : first(&item)
    {
    }
    template <int size>
    WARPDESK_EMU_INLINE Items(T (&items)[size])
        : first(items)
        , count(size)
    {
    }

    T* first;
    int count = 1;
};

} // namespace detail

// Only the first thread gets the result.
template <typename T, int width, BlockReduceAlgorithm algorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int height = 1,
    int depth = 1>
class BlockReduce
    : public detail::Collective<BlockReduce<T, width, algorithm, height, depth>, detail::Block<width, height, depth>,
          detail::WarpTotals<T, detail::Block<width, height, depth>>> {
    static constexpr int threads = width * height * depth;

public:
    using BlockReduce::Collective::Collective;

    template <typename Op>
    WARPDESK_EMU_INLINE T Reduce(T input, Op op, int validItems = threads)
    {
        using detail::warpThreads;
        const int rank = this->m_group.rank;
        const int valid = detail::lesser(validItems, threads);
        const detail::Lanes<T, warpThreads> lanes;
        T total = lanes.reduce(input, detail::lesser(valid - (rank - lanes.rank), warpThreads) - 1, op);
        if constexpr (threads > warpThreads || algorithm == BLOCK_REDUCE_WARP_REDUCTIONS) {
            if (lanes.rank == 0)
                this->m_shared.ofWarp[rank / warpThreads] = total;
            __syncthreads();
            for (int warp = 1; rank == 0 && warp * warpThreads < valid; ++warp) {
                T other = this->m_shared.ofWarp[warp];
                total = op(total, other);
            }
        }
        return total;
    }
    template <int count, typename Op>
    WARPDESK_EMU_INLINE T Reduce(T (&inputs)[count], Op op)
    {
        return Reduce(static_cast<T>(ThreadReduce(inputs, op)), op);
    }

    WARPDESK_EMU_INLINE T Sum(T input, int validItems = threads) { return Reduce(input, detail::Plus(), validItems); }
    template <int count>
    WARPDESK_EMU_INLINE T Sum(T (&inputs)[count])
    {
        return Reduce(inputs, detail::Plus());
    }
};

// An aggregate leaves out the initial value. With no initial value, the first exclusive output is undefined.
template <typename T, int width, BlockScanAlgorithm algorithm = BLOCK_SCAN_RAKING, int height = 1, int depth = 1>
class BlockScan : public detail::Collective<BlockScan<T, width, algorithm, height, depth>,
                      detail::Block<width, height, depth>, detail::WarpTotals<T, detail::Block<width, height, depth>>> {
    using Group = detail::Block<width, height, depth>;
    using In = detail::Items<const T>;
    using Out = detail::Items<T>;

public:
    using BlockScan::Collective::Collective;

#define WARPDESK_EMU_SCANS(Scan, isInclusive)                                                 \
    template <typename Op>                                                                    \
    WARPDESK_EMU_INLINE void Scan(In input, Out output, Op op)                                \
    {                                                                                         \
        finish<isInclusive>(input, output, op, scanThreads(input, op), nullptr);              \
    }                                                                                         \
    template <typename Op>                                                                    \
    WARPDESK_EMU_INLINE void Scan(In input, Out output, Op op, T& aggregate)                  \
    {                                                                                         \
        aggregate = finish<isInclusive>(input, output, op, scanThreads(input, op), nullptr);  \
    }                                                                                         \
    template <typename Op>                                                                    \
    WARPDESK_EMU_INLINE void Scan(In input, Out output, T initial, Op op)                     \
    {                                                                                         \
        finish<isInclusive>(input, output, op, scanThreads(input, op), &initial);             \
    }                                                                                         \
    template <typename Op>                                                                    \
    WARPDESK_EMU_INLINE void Scan(In input, Out output, T initial, Op op, T& aggregate)       \
    {                                                                                         \
        aggregate = finish<isInclusive>(input, output, op, scanThreads(input, op), &initial); \
    }                                                                                         \
    template <typename Op, typename Callback, typename = std::invoke_result_t<Callback&, T&>> \
    WARPDESK_EMU_INLINE void Scan(In input, Out output, Op op, Callback& prefixFor)           \
    {                                                                                         \
        const Scanned scanned = scanThreads(input, op);                                       \
        T prefix = askForPrefix(prefixFor, scanned.total);                                    \
        finish<isInclusive>(input, output, op, scanned, &prefix);                             \
    }
    WARPDESK_EMU_SCANS(InclusiveScan, true)
    WARPDESK_EMU_SCANS(ExclusiveScan, false)
#undef WARPDESK_EMU_SCANS

    WARPDESK_EMU_INLINE void InclusiveSum(In input, Out output)
    {
        InclusiveScan(input, output, detail::Plus());
    }
    template <typename AggregateOrCallback>
    WARPDESK_EMU_INLINE void InclusiveSum(In input, Out output, AggregateOrCallback& other)
    {
        InclusiveScan(input, output, detail::Plus(), other);
    }
    WARPDESK_EMU_INLINE void ExclusiveSum(In input, Out output)
    {
        ExclusiveScan(input, output, T{}, detail::Plus());
    }
    WARPDESK_EMU_INLINE void ExclusiveSum(In input, Out output, T& aggregate)
    {
        ExclusiveScan(input, output, T{}, detail::Plus(), aggregate);
    }
    template <typename Callback>
    WARPDESK_EMU_INLINE void ExclusiveSum(In input, Out output, Callback& prefixFor)
    {
        ExclusiveScan(input, output, detail::Plus(), prefixFor);
    }

private:
    static constexpr int warpThreads = detail::warpThreads;
    static constexpr bool isOneWarp = Group::warps == 1 && algorithm != BLOCK_SCAN_WARP_SCANS;

    struct Scanned {
        T ofEarlierThreads;
        T total;
    };

    template <typename Op>
    WARPDESK_EMU_INLINE Scanned scanThreads(In input, Op& op)
    {
        T own = input.first[0];
        for (int i = 1; i < input.count; ++i) {
            T item = input.first[i];
            own = op(own, item);
        }
        const int rank = this->m_group.rank;
        const detail::Lanes<T, warpThreads> lanes;
        own = lanes.scan(own, op);
        T earlier = lanes.previous(own);
        if constexpr (isOneWarp)
            return {earlier, lanes.valueIn(Group::threads - 1, own)};
        if (lanes.rank == warpThreads - 1 || rank == Group::threads - 1)
            this->m_shared.ofWarp[rank / warpThreads] = own;
        __syncthreads();
        T total = this->m_shared.ofWarp[0];
        for (int warp = 1; warp < Group::warps; ++warp) {
            if (warp == rank / warpThreads)
                earlier = lanes.rank == 0 ? total : static_cast<T>(op(total, earlier));
            T other = this->m_shared.ofWarp[warp];
            total = op(total, other);
        }
        return {earlier, total};
    }

    // The whole first warp calls it, and the first thread's answer counts.
    template <typename Callback>
    WARPDESK_EMU_INLINE T askForPrefix(Callback& prefixFor, T total)
    {
        if constexpr (isOneWarp)
            return detail::Lanes<T, warpThreads>().valueIn(0, prefixFor(total));
        if (this->m_group.rank < warpThreads) {
            const T prefix = prefixFor(total);
            if (this->m_group.rank == 0)
                this->m_shared.prefix = prefix;
        }
        __syncthreads();
        return this->m_shared.prefix;
    }

    template <bool isInclusive, typename Op>
    WARPDESK_EMU_INLINE T finish(In input, Out output, Op& op, Scanned scanned, T* initial)
    {
        const bool isFirst = this->m_group.rank == 0;
        T before = scanned.ofEarlierThreads;
        if (initial != nullptr)
            before = isFirst ? *initial : static_cast<T>(op(*initial, before));
        for (int i = 0; i < input.count; ++i) {
            T through = input.first[i];
            if (i > 0 || !isFirst || initial != nullptr)
                through = op(before, through);
            output.first[i] = isInclusive ? through : before;
            before = through;
        }
        return scanned.total;
    }
};

} // namespace cub
