// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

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

// A GPU sorts floats by their bits, which puts a NaN beyond the infinity of its sign.
template <typename Key, typename Compare>
WARPDESK_EMU_INLINE bool sortsBefore(Key& a, Key& b, Compare& compare)
{
    if constexpr (
        std::is_floating_point_v<
            Key> && (isOrder<Compare, Key, ::cuda::std::less> || isOrder<Compare, Key, ::cuda::std::greater>)) {
        if (__builtin_expect(__builtin_isunordered(a, b), false))
            return compare(a == a ? Key{0} : __builtin_copysign(1, a), b == b ? Key{0} : __builtin_copysign(1, b));
    }
    return compare(a, b);
}

// Elements `begin` to `end` of the merge of each pair of sorted runs. A call takes whole pairs, or part of one.
template <typename Item, typename Compare>
void mergeRuns(Item* from, Item* to, Index count, Index width, Index begin, Index end, Compare& compare)
{
    while (begin < end) {
        const Index start = begin - begin % (2 * width);
        const Index middle = count - start < width ? count : start + width;
        const Index stop = count - middle < width ? count : middle + width;
        auto isBefore
            = [&](Index j, Index i) { return emu::sortsBefore(from[middle + j].key, from[start + i].key, compare); };
        Index left = start + emu::splitMerge(begin - start, middle - start, stop - middle, isBefore);
        Index right = middle + begin - left;
        for (const Index last = stop < end ? stop : end; begin < last; ++begin) {
            const bool takesRight
                = left == middle || (right < stop && emu::sortsBefore(from[right].key, from[left].key, compare));
            emu::construct(to + begin, from[takesRight ? right : left]);
            right += takesRight;
            left += !takesRight;
        }
    }
}

// A merge sort between two buffers. The first pass fills one and sorts each chunk, and the last writes the result back.
template <typename Key, typename Derived, typename Keys, typename Values, typename Compare>
void sort(execution_policy<Derived>& policy, Keys keys, Index count, Values values, Compare compare)
{
    using Item = SortItem<Key, Values>;
    constexpr bool hasValues = !std::is_null_pointer_v<Values>;
    constexpr int passesInChunk = __builtin_ctzll(chunkSize);
    if (count <= 1)
        return;
    const Chunks chunks{count};
    int widths = passesInChunk;
    while (Index{1} << widths < count)
        ++widths;
    const int lastPass = widths - passesInChunk + 1;
    const Scratch<Derived> scratch(policy, 2 * count * sizeof(Item));
    Item* const items = scratch.template as<Item>();
    const auto work = [=](int pass, Index chunk) mutable {
        const Index begin = chunks.begin(chunk);
        const Index end = chunks.end(chunk);
        if (pass == lastPass) {
            Item* const sorted = items + widths % 2 * count;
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
        for (int shift = pass == 0 ? 0 : passesInChunk + pass - 1; shift < passesInChunk + pass; ++shift)
            emu::mergeRuns(items + shift % 2 * count, items + (1 - shift % 2) * count, count, Index{1} << shift, begin,
                end, compare);
    };
    for (int pass = 0; pass <= lastPass; ++pass)
        emu::runPass(policy, pass, chunks.count(), work);
    emu::finish(policy);
}

} // namespace emu

template <typename Derived, typename Keys, typename Compare>
void stable_sort(execution_policy<Derived>& policy, Keys first, Keys last, Compare compare)
{
    emu::sort<emu::ValueOf<Keys>>(policy, emu::plain(first), last - first, nullptr, compare);
}

template <typename Derived, typename Keys, typename Values, typename Compare>
void stable_sort_by_key(execution_policy<Derived>& policy, Keys first, Keys last, Values values, Compare compare)
{
    emu::sort<emu::ValueOf<Keys>>(policy, emu::plain(first), last - first, emu::plain(values), compare);
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
