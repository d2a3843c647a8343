// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_merge_sort.h"

namespace cub {
namespace detail {

template <typename Key, typename Begins, typename Ends>
class SegmentedSort {
public:
    SegmentedSort(Call call, Index count, Index segments, Begins begins, Ends ends, RadixOrder<Key> order)
        : m_call(call)
        , m_count(Tiles(count).items)
        , m_segments(segments)
        , m_begins(begins)
        , m_ends(ends)
        , m_order(order)
    {
    }

    template <typename Value>
    Status sort(const Key* keys, Key* keysOut, const Value* values, Value* valuesOut)
    {
        using Item = Record<Key, Value>;
        Item* const items = m_call.take<Item>(m_count);
        Item* const spare = m_call.take<Item>(m_count);
        m_hasRun = m_call.begin() && m_count > 0 && m_segments > 0;
        m_call.run(0, m_hasRun ? m_segments : 0,
            [=, count = m_count, begins = m_begins, ends = m_ends, order = m_order](Index segment) mutable {
                const Index begin = itemAt(begins, segment);
                const Index end = itemAt(ends, segment);
                if (begin < end && (begin < 0 || end > count))
                    warpdesk_emu::refuse("sorting a segment that reaches outside the number of items given to CUB");
                for (Index i = begin; i < end; ++i)
                    items[i].load(keys, values, i);
                const Item* const sorted = sortRange(items, spare, begin, end, end - begin, order);
                for (Index i = begin; i < end; ++i)
                    sorted[i].store(keysOut, valuesOut, i);
            });
        return m_call.status();
    }

    // A GPU goes from each buffer to the other for every six bits.
    template <typename Value>
    Status sort(DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values)
    {
        const int flip = (m_order.bits + 5) / 6 % 2;
        const Status status = sort<Value>(keys.Current(), keys.d_buffers[keys.selector ^ flip], values.Current(),
            values.d_buffers[values.selector ^ flip]);
        keys.selector ^= m_hasRun ? flip : 0;
        values.selector ^= m_hasRun ? flip : 0;
        return status;
    }

    Status sort(const Key* keys, Key* keysOut) { return sort(keys, keysOut, noValues, noValues); }
    Status sort(DoubleBuffer<Key>& keys)
    {
        DoubleBuffer<NullType> none;
        return sort(keys, none);
    }

private:
    Call m_call;
    Index m_count;
    Index m_segments;
    Begins m_begins;
    Ends m_ends;
    RadixOrder<Key> m_order;
    bool m_hasRun = false;
};

} // namespace detail

// The two differ only in that one takes a range of bits, which WARPDESK_EMU_BITS declares and WARPDESK_EMU_ORDER uses.
#define WARPDESK_EMU_LIST(...) __VA_ARGS__
#define WARPDESK_EMU_SORT(Name, isDescending, types, parameters, arguments)                                    \
    template <WARPDESK_EMU_LIST types, typename Begins, typename Ends>                                         \
    static detail::Status Name(void* storage, size_t& bytes, WARPDESK_EMU_LIST parameters, std::int64_t count, \
        std::int64_t segments, Begins begins, Ends ends, WARPDESK_EMU_BITS cudaStream_t stream = nullptr)      \
    {                                                                                                          \
        return detail::SegmentedSort<Key, Begins, Ends>(                                                       \
            {storage, bytes, stream}, count, segments, begins, ends, WARPDESK_EMU_ORDER(isDescending))         \
            .sort arguments;                                                                                   \
    }
#define WARPDESK_EMU_SORTS(Keys, Pairs, isDescending)                                                               \
    WARPDESK_EMU_SORT(Keys, isDescending, (typename Key), (const Key* keys, Key* keysOut), (keys, keysOut))         \
    WARPDESK_EMU_SORT(Keys, isDescending, (typename Key), (DoubleBuffer<Key> & keys), (keys))                       \
    WARPDESK_EMU_SORT(Pairs, isDescending, (typename Key, typename Value),                                          \
        (const Key* keys, Key* keysOut, const Value* values, Value* valuesOut), (keys, keysOut, values, valuesOut)) \
    WARPDESK_EMU_SORT(Pairs, isDescending, (typename Key, typename Value),                                          \
        (DoubleBuffer<Key> & keys, DoubleBuffer<Value> & values), (keys, values))

struct DeviceSegmentedRadixSort {
#define WARPDESK_EMU_BITS int beginBit = 0, int endBit = 8 * sizeof(Key),
#define WARPDESK_EMU_ORDER(isDescending) detail::RadixOrder<Key>(isDescending, beginBit, endBit)
    WARPDESK_EMU_SORTS(SortKeys, SortPairs, false)
    WARPDESK_EMU_SORTS(SortKeysDescending, SortPairsDescending, true)
#undef WARPDESK_EMU_BITS
#undef WARPDESK_EMU_ORDER
};

struct DeviceSegmentedSort {
#define WARPDESK_EMU_BITS
#define WARPDESK_EMU_ORDER(isDescending) detail::RadixOrder<Key>(isDescending)
    WARPDESK_EMU_SORTS(SortKeys, SortPairs, false)
    WARPDESK_EMU_SORTS(SortKeysDescending, SortPairsDescending, true)
    WARPDESK_EMU_SORTS(StableSortKeys, StableSortPairs, false)
    WARPDESK_EMU_SORTS(StableSortKeysDescending, StableSortPairsDescending, true)
#undef WARPDESK_EMU_BITS
#undef WARPDESK_EMU_ORDER
};

#undef WARPDESK_EMU_SORTS
#undef WARPDESK_EMU_SORT
#undef WARPDESK_EMU_LIST

} // namespace cub
