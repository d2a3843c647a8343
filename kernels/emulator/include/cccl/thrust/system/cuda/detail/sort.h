// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <emu/radix_sort.h>
#include <emu/thrust_chunks.h>
#include <thrust/functional.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {
namespace emu {

template <typename Key, typename Values>
struct SortItem {
    Key key;
    ValueOf<Values> value;
};

template <typename Key>
struct SortItem<Key, std::nullptr_t> {
    Key key;
};

template <typename Compare, typename Key, template <typename> typename Order>
inline constexpr bool isOrder = std::is_same_v<Compare, Order<Key>> || std::is_same_v<Compare, Order<void>>;

template <typename Key, typename Compare>
inline constexpr bool suitsRadixSort = std::is_arithmetic_v<Key> && sizeof(Key) <= 8
    && (isOrder<Compare, Key, ::cuda::std::less> || isOrder<Compare, Key, ::cuda::std::greater>);

// Elements `begin` to `end` of the merge of each pair of sorted runs. A call takes whole pairs, or part of one.
template <typename Item, typename Compare>
void mergeRuns(Item* from, Item* to, Index count, Index width, Index begin, Index end, Compare& compare)
{
    while (begin < end) {
        const Index start = begin - begin % (2 * width);
        const Index middle = count - start < width ? count : start + width;
        const Index stop = count - middle < width ? count : middle + width;
        auto isBefore = [&](Index j, Index i) { return compare(from[middle + j].key, from[start + i].key); };
        Index left = start + emu::splitMerge(begin - start, middle - start, stop - middle, isBefore);
        Index right = middle + begin - left;
        for (const Index last = stop < end ? stop : end; begin < last; ++begin) {
            const bool takesRight = left == middle || (right < stop && compare(from[right].key, from[left].key));
            emu::construct(to + begin, from[takesRight ? right : left]);
            right += takesRight;
            left += !takesRight;
        }
    }
}

// The first pass gathers the items into one of two buffers, and the last writes them back. In a merge sort the first
// also sorts each chunk, and each pass between doubles the length of the sorted runs.
template <typename Key, typename Derived, typename Keys, typename Values, typename Compare>
void sort(execution_policy<Derived>& policy, Keys keys, Index count, Values values, Compare compare)
{
    using Item = SortItem<Key, Values>;
    constexpr bool hasValues = !std::is_null_pointer_v<Values>;
    constexpr bool isRadix = suitsRadixSort<Key, Compare>;
    constexpr int mergesInChunk = __builtin_ctzll(chunkSize);
    if (count <= 1)
        return;
    const Chunks chunks{count};
    int merges = mergesInChunk;
    while (Index{1} << merges < count)
        ++merges;
    const int lastPass = isRadix ? 2 : merges - mergesInChunk + 1;
    const Scratch<Derived> scratch(policy, 2 * count * sizeof(Item));
    Item* const items = scratch.template as<Item>();
    const auto work = [=](int pass, Index chunk) mutable {
        const Index begin = chunks.begin(chunk);
        const Index end = chunks.end(chunk);
        if (pass == lastPass) {
            Item* const sorted = items + (isRadix ? 0 : merges % 2 * count);
            for (Index i = begin; i < end; ++i) {
                keys[i] = sorted[i].key;
                if constexpr (hasValues)
                    values[i] = sorted[i].value;
            }
            return;
        }
        for (Index i = begin; i < end && pass == 0; ++i) {
            emu::construct(&items[i].key, thrust::raw_reference_cast(keys[i]));
            if constexpr (hasValues)
                emu::construct(&items[i].value, thrust::raw_reference_cast(values[i]));
        }
        if constexpr (isRadix) {
            using Kind = warpdesk_emu::SortedItems::Key;
            const Kind kind = std::is_floating_point_v<Key> ? Kind::Floating
                : std::is_signed_v<Key>                     ? Kind::Signed
                                                            : Kind::Unsigned;
            if (pass == 1)
                warpdesk_emu::radixSort(items, items + count, count,
                    {sizeof(Item), sizeof(Key), kind, isOrder<Compare, Key, ::cuda::std::greater>});
        } else {
            for (int shift = pass == 0 ? 0 : mergesInChunk + pass - 1; shift < mergesInChunk + pass; ++shift)
                emu::mergeRuns(items + shift % 2 * count, items + (1 - shift % 2) * count, count, Index{1} << shift,
                    begin, end, compare);
        }
    };
    for (int pass = 0; pass <= lastPass; ++pass)
        emu::runPass(policy, pass, isRadix && pass == 1 ? 1 : chunks.count(), work);
    emu::finish(policy);
}

} // namespace emu

template <typename Derived, typename Keys, typename Compare>
void stable_sort(execution_policy<Derived>& policy, Keys first, Keys last, Compare compare)
{
    emu::refuseFunctionPointers(compare);
    emu::sort<emu::ValueOf<Keys>>(policy, emu::plain(first), last - first, nullptr, compare);
}

template <typename Derived, typename Keys, typename Values, typename Compare>
void stable_sort_by_key(execution_policy<Derived>& policy, Keys first, Keys last, Values values, Compare compare)
{
    emu::refuseFunctionPointers(compare);
    emu::sort<emu::ValueOf<Keys>>(policy, emu::plain(first), last - first, emu::plain(values), compare);
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
