// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "block_reduce_scan.h"
#include "exchange.h"
#include "ordering.h"

namespace cub {
namespace detail {

template <typename Key, typename Value, int count, typename Compare>
WARPDESK_EMU_INLINE void insertionSort(Key (&keys)[count], Value (&values)[count], int valid, Compare& compare)
{
    for (int i = 1; i < valid; ++i) {
        for (int j = i; j > 0 && compare(keys[j], keys[j - 1]); --j) {
            std::swap(keys[j], keys[j - 1]);
            std::swap(values[j], values[j - 1]);
        }
    }
}

template <typename Key, typename Value, typename Group, int count>
union SortRoom {
    // A stable merge sort of the first `valid` items, which stay blocked.
    template <typename Carried, typename Compare>
    WARPDESK_EMU_INLINE void sort(
        const Group& group, Key (&keys)[count], Carried (&values)[count], Compare& compare, int valid)
    {
        const int first = group.rank * count;
        const int held = greater(lesser(valid - first, count), 0);
        insertionSort(keys, values, held, compare);
        for (int run = count; run < Group::threads * count; run *= 2) {
            if (run > count)
                group.sync();
            for (int i = 0; i < held; ++i)
                ofKeys.items[first + i] = keys[i];
            group.sync();
            int sources[count];
            if (held > 0) {
                const int start = first - first % (2 * run);
                const int middle = lesser(start + run, valid);
                const Key* const tile = ofKeys.items;
                Merger merger(
                    tile + start, middle - start, tile + middle, lesser(run, valid - middle), compare, first - start);
                for (int i = 0; i < held; ++i) {
                    sources[i] = start + static_cast<int>(merger.next());
                    keys[i] = tile[sources[i]];
                }
            }
            if constexpr (!isNull<Carried>) {
                group.sync();
                for (int i = 0; i < held; ++i)
                    ofValues.items[first + i] = values[i];
                group.sync();
                for (int i = 0; i < held; ++i)
                    values[i] = ofValues.items[sources[i]];
            }
        }
    }

    ExchangeRoom<Key, Group, count, false> ofKeys;
    ExchangeRoom<Value, Group, count, false> ofValues;
};

template <typename Key, typename Value, typename Group, int count>
class MergeSort : public Collective<MergeSort<Key, Value, Group, count>, Group, SortRoom<Key, Value, Group, count>> {
    static_assert(PowerOfTwo<Group::threads>::VALUE, "a merge sort's number of threads must be a power of two");

public:
    using MergeSort::Collective::Collective;

    template <typename Compare>
    WARPDESK_EMU_INLINE void Sort(Key (&keys)[count], Compare compare)
    {
        NullType none[count];
        Sort(keys, none, compare);
    }
    template <typename Compare>
    WARPDESK_EMU_INLINE void Sort(Key (&keys)[count], Compare compare, int valid, Key otherwise)
    {
        NullType none[count];
        Sort(keys, none, compare, valid, otherwise);
    }
    template <typename Carried, typename Compare>
    WARPDESK_EMU_INLINE void Sort(Key (&keys)[count], Carried (&values)[count], Compare compare)
    {
        this->m_group.sync();
        this->m_shared.sort(this->m_group, keys, values, compare, Group::threads * count);
    }
    template <typename Carried, typename Compare>
    WARPDESK_EMU_INLINE void Sort(
        Key (&keys)[count], Carried (&values)[count], Compare compare, int valid, Key otherwise)
    {
        for (int i = greater(valid - this->m_group.rank * count, 0); i < count; ++i)
            keys[i] = otherwise;
        this->m_group.sync();
        this->m_shared.sort(this->m_group, keys, values, compare, lesser(valid, Group::threads * count));
    }
    template <typename... Arguments>
    WARPDESK_EMU_INLINE void StableSort(Arguments&&... arguments)
    {
        Sort(std::forward<Arguments>(arguments)...);
    }
    WARPDESK_EMU_INLINE unsigned get_linear_tid() const { return this->m_group.rank; }
};

} // namespace detail

template <typename Key, typename Value, typename Compare, int count>
WARPDESK_EMU_INLINE void StableOddEvenSort(Key (&keys)[count], Value (&values)[count], Compare compare)
{
    detail::insertionSort(keys, values, count, compare);
}

template <typename Key, int width, int count, typename Value = NullType, int height = 1, int depth = 1>
class BlockMergeSort : public detail::MergeSort<Key, Value, detail::Block<width, height, depth>, count> {
public:
    using BlockMergeSort::MergeSort::MergeSort;
};

template <typename Key, int count, int threads = detail::warpThreads, typename Value = NullType>
class WarpMergeSort : public detail::MergeSort<Key, Value, detail::LogicalWarp<threads>, count> {
public:
    using WarpMergeSort::MergeSort::MergeSort;
};

// Any stable sort gives a radix sort's result, so this is the merge sort.
template <typename Key, int width, int count, typename Value = NullType, int radixBits = 4, bool memoizes = true,
    BlockScanAlgorithm scan = BLOCK_SCAN_WARP_SCANS, int bankSize = 0, int height = 1, int depth = 1>
class BlockRadixSort : public detail::Collective<
                           BlockRadixSort<Key, width, count, Value, radixBits, memoizes, scan, bankSize, height, depth>,
                           detail::Block<width, height, depth>,
                           detail::SortRoom<Key, Value, detail::Block<width, height, depth>, count>> {
    using Order = detail::RadixOrder<Key>;
    static_assert(Order::width > 0);

public:
    using BlockRadixSort::Collective::Collective;

#define WARPDESK_EMU_SORT(Name, isDescending, endsStriped)                                        \
    WARPDESK_EMU_INLINE void Name(Key(&keys)[count], int beginBit = 0, int endBit = Order::width) \
    {                                                                                             \
        NullType none[count];                                                                     \
        sort<endsStriped>(keys, none, Order(isDescending, beginBit, endBit));                     \
    }                                                                                             \
    WARPDESK_EMU_INLINE void Name(                                                                \
        Key(&keys)[count], Value(&values)[count], int beginBit = 0, int endBit = Order::width)    \
    {                                                                                             \
        sort<endsStriped>(keys, values, Order(isDescending, beginBit, endBit));                   \
    }
    WARPDESK_EMU_SORT(Sort, false, false)
    WARPDESK_EMU_SORT(SortDescending, true, false)
    WARPDESK_EMU_SORT(SortBlockedToStriped, false, true)
    WARPDESK_EMU_SORT(SortDescendingBlockedToStriped, true, true)
#undef WARPDESK_EMU_SORT

private:
    template <bool endsStriped, typename Carried>
    WARPDESK_EMU_INLINE void sort(Key (&keys)[count], Carried (&values)[count], Order order)
    {
        using detail::Arrangement;
        this->m_shared.sort(this->m_group, keys, values, order, width * height * depth * count);
        if constexpr (endsStriped) {
            __syncthreads();
            this->m_shared.ofKeys.template rearrange<Arrangement::Blocked, Arrangement::Striped>(
                this->m_group, keys, keys);
        }
        if constexpr (endsStriped && !detail::isNull<Carried>) {
            __syncthreads();
            this->m_shared.ofValues.template rearrange<Arrangement::Blocked, Arrangement::Striped>(
                this->m_group, values, values);
        }
    }
};

} // namespace cub
