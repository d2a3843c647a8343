// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_radix_sort.h"

namespace cub {
namespace detail {

// A key with its value, or alone with NullType, as it lies in temporary storage.
template <typename Key, typename Value>
struct Record {
    template <typename Keys, typename Values>
    WARPDESK_EMU_INLINE void load(Keys& keys, Values& values, Index i)
    {
        key = itemAt(keys, i);
        if constexpr (!isNull<Value>)
            value = itemAt(values, i);
    }
    template <typename Keys, typename Values>
    WARPDESK_EMU_INLINE void store(Keys& keys, Values& values, Index i) const
    {
        keys[i] = key;
        if constexpr (!isNull<Value>)
            values[i] = value;
    }

    Key key;
    [[no_unique_address]] Value value;
};

// Merges the two runs of this length from `firstRun`, which stop at `end`. It writes from `begin` up to `partEnd`.
template <typename Item, typename Compare>
void mergeRuns(
    const Item* from, Item* to, Index firstRun, Index length, Index end, Index begin, Index partEnd, Compare& compare)
{
    auto byKey = [&](Item& a, Item& b) -> bool { return compare(a.key, b.key); };
    const Index middle = lesser(firstRun + length, end);
    Merger merger(
        from + firstRun, middle - firstRun, from + middle, lesser(length, end - middle), byKey, begin - firstRun);
    for (Index i = begin; i < partEnd; ++i)
        to[i] = from[firstRun + merger.next()];
}

// By one thread. It returns whichever of the two arrays has the result.
template <typename Item, typename Compare>
Item* sortRange(Item* items, Item* spare, Index begin, Index end, Index sortedLength, Compare& compare)
{
    for (Index length = 1; length < sortedLength; length *= 2) {
        for (Index first = begin; first < end; first += 2 * length)
            mergeRuns(items, spare, first, length, end, first, lesser(first + 2 * length, end), compare);
        std::swap(items, spare);
    }
    return items;
}

template <typename Keys, typename Values, typename KeysOut, typename ValuesOut, typename Compare>
Status mergeSort(
    Call call, Keys keys, Values values, KeysOut keysOut, ValuesOut valuesOut, Index count, Compare compare)
{
    using Item = Record<ValueOr<KeysOut, ValueOf<Keys>>, ValueOf<Values>>;
    constexpr Index tileSize = 4096; // an even power of two, so that a sorted tile ends where it began
    const Tiles tiles(count, tileSize, std::numeric_limits<int>::max());
    Item* items = call.take<Item>(count);
    Item* spare = call.take<Item>(count);
    if (!call.begin())
        return call.status();
    call.run(0, tiles.count, [=](Index tile) mutable {
        for (Index i = tiles.begin(tile); i < tiles.end(tile); ++i)
            items[i].load(keys, values, i);
        sortRange(items, spare, tiles.begin(tile), tiles.end(tile), tileSize, compare);
    });
    for (Index length = tileSize; length < count; length *= 2) {
        call.run(0, tiles.count, [=](Index tile) mutable {
            const Index begin = tiles.begin(tile);
            mergeRuns(items, spare, begin - begin % (2 * length), length, count, begin, tiles.end(tile), compare);
        });
        std::swap(items, spare);
    }
    call.run(0, tiles.count, [=](Index tile) mutable {
        for (Index i = tiles.begin(tile); i < tiles.end(tile); ++i)
            items[i].store(keysOut, valuesOut, i);
    });
    return call.status();
}

inline constexpr NullType* noValues = nullptr;

} // namespace detail

// Every sort here is stable.
struct DeviceMergeSort {
#define WARPDESK_EMU_SORTS(Sort)                                                                                \
    template <typename Keys, typename Count, typename Compare>                                                  \
    static detail::Status Sort##Keys(                                                                           \
        void* storage, size_t& bytes, Keys keys, Count count, Compare compare, cudaStream_t stream = nullptr)   \
    {                                                                                                           \
        return Sort##KeysCopy(storage, bytes, keys, keys, count, compare, stream);                              \
    }                                                                                                           \
    template <typename Keys, typename KeysOut, typename Count, typename Compare>                                \
    static detail::Status Sort##KeysCopy(void* storage, size_t& bytes, Keys keys, KeysOut keysOut, Count count, \
        Compare compare, cudaStream_t stream = nullptr)                                                         \
    {                                                                                                           \
        return SortPairsCopy(                                                                                   \
            storage, bytes, keys, detail::noValues, keysOut, detail::noValues, count, compare, stream);         \
    }                                                                                                           \
    template <typename Keys, typename Values, typename Count, typename Compare>                                 \
    static detail::Status Sort##Pairs(void* storage, size_t& bytes, Keys keys, Values values, Count count,      \
        Compare compare, cudaStream_t stream = nullptr)                                                         \
    {                                                                                                           \
        return SortPairsCopy(storage, bytes, keys, values, keys, values, count, compare, stream);               \
    }
    WARPDESK_EMU_SORTS(Sort)
    WARPDESK_EMU_SORTS(StableSort)
#undef WARPDESK_EMU_SORTS

    template <typename Keys, typename Values, typename KeysOut, typename ValuesOut, typename Count, typename Compare>
    static detail::Status SortPairsCopy(void* storage, size_t& bytes, Keys keys, Values values, KeysOut keysOut,
        ValuesOut valuesOut, Count count, Compare compare, cudaStream_t stream = nullptr)
    {
        return detail::mergeSort({storage, bytes, stream}, keys, values, keysOut, valuesOut, count, compare);
    }
};

struct DeviceMerge {
    template <typename Keys1, typename Values1, typename Keys2, typename Values2, typename KeysOut, typename ValuesOut,
        typename Compare = detail::Less>
    static detail::Status MergePairs(void* storage, size_t& bytes, Keys1 keys1, Values1 values1, std::int64_t count1,
        Keys2 keys2, Values2 values2, std::int64_t count2, KeysOut keysOut, ValuesOut valuesOut, Compare compare = {},
        cudaStream_t stream = nullptr)
    {
        using namespace detail;
        Call call(storage, bytes, stream);
        const Tiles tiles(count1 + count2);
        if (!call.begin())
            return call.status();
        call.run(0, tiles.count, [=](Index tile) mutable {
            Merger merger(keys1, count1, keys2, count2, compare, tiles.begin(tile));
            for (Index i = tiles.begin(tile); i < tiles.end(tile); ++i) {
                Record<ValueOf<Keys1>, ValueOf<Values1>> item;
                if (const Index source = merger.next(); source < count1)
                    item.load(keys1, values1, source);
                else
                    item.load(keys2, values2, source - count1);
                item.store(keysOut, valuesOut, i);
            }
        });
        return call.status();
    }
    template <typename Keys1, typename Keys2, typename KeysOut, typename Compare = detail::Less>
    static detail::Status MergeKeys(void* storage, size_t& bytes, Keys1 keys1, std::int64_t count1, Keys2 keys2,
        std::int64_t count2, KeysOut keysOut, Compare compare = {}, cudaStream_t stream = nullptr)
    {
        using detail::noValues;
        return MergePairs(
            storage, bytes, keys1, noValues, count1, keys2, noValues, count2, keysOut, noValues, compare, stream);
    }
};

} // namespace cub
