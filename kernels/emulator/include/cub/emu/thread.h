// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "operators.h"

// What one thread does alone.
namespace cub {

enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

template <CacheLoadModifier modifier, typename Iterator>
WARPDESK_EMU_INLINE detail::ValueOf<Iterator> ThreadLoad(Iterator place)
{
    using T = detail::ValueOf<Iterator>;
    if constexpr ((modifier == LOAD_VOLATILE || modifier == LOAD_CV)
        && std::is_pointer_v<Iterator> && std::is_scalar_v<T>)
        return *static_cast<const volatile T*>(place);
    else
        return *place;
}

template <CacheStoreModifier modifier, typename Iterator, typename T>
WARPDESK_EMU_INLINE void ThreadStore(Iterator place, T value)
{
    if constexpr (modifier == STORE_VOLATILE && std::is_same_v<Iterator, T*> && std::is_scalar_v<T>)
        *static_cast<volatile T*>(place) = value;
    else
        *place = value;
}

template <typename Items, typename Op>
WARPDESK_EMU_INLINE auto ThreadReduce(const Items& items, Op op)
{
    std::size_t count = std::extent_v<Items>;
    if constexpr (!std::is_array_v<Items>)
        count = items.size();
    detail::Accumulator<Op, std::decay_t<decltype(items[0])>> total = items[0];
    for (std::size_t i = 1; i < count; ++i)
        total = op(total, items[i]);
    return total;
}

template <typename Items, typename Op, typename Prefix>
WARPDESK_EMU_INLINE auto ThreadReduce(const Items& items, Op op, Prefix prefix)
{
    detail::Accumulator<Op, std::decay_t<decltype(items[0])>, Prefix> total = prefix;
    for (const auto& item : items)
        total = op(total, item);
    return total;
}

template <typename Iterator, typename Offset, typename T>
WARPDESK_EMU_INLINE Offset LowerBound(Iterator items, Offset count, T value)
{
    Offset low = 0;
    while (low < count) {
        const Offset middle = low + (count - low) / 2;
        if (detail::itemAt(items, middle) < value)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

template <typename Iterator, typename Offset, typename T>
WARPDESK_EMU_INLINE Offset UpperBound(Iterator items, Offset count, T value)
{
    Offset low = 0;
    while (low < count) {
        const Offset middle = low + (count - low) / 2;
        if (value < detail::itemAt(items, middle))
            count = middle;
        else
            low = middle + 1;
    }
    return low;
}

template <typename Bits>
WARPDESK_EMU_INLINE unsigned BFE(Bits source, unsigned firstBit, unsigned bits)
{
    return static_cast<unsigned>((source >> firstBit) & ((1ULL << bits) - 1));
}

WARPDESK_EMU_INLINE int RowMajorTid(int width, int height, int depth)
{
    return (depth == 1 ? 0 : threadIdx.z * width * height) + (height == 1 ? 0 : threadIdx.y * width) + threadIdx.x;
}

} // namespace cub
