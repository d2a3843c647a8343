// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "iterators.h"

// What code written for CUDA 12 uses, and CUDA 13 has removed.
#define WARPDESK_EMU_REMOVED(instead) [[deprecated("CUDA 13 removed this: use " instead)]]

#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))

namespace cub {

struct WARPDESK_EMU_REMOVED("cuda::std::plus<>") Sum : detail::Plus { };
struct WARPDESK_EMU_REMOVED("cuda::std::minus<>") Difference : detail::Minus { };
struct WARPDESK_EMU_REMOVED("cuda::std::divides<>") Division : detail::Divides { };
struct WARPDESK_EMU_REMOVED("cuda::minimum<>") Min : detail::Minimum { };
struct WARPDESK_EMU_REMOVED("cuda::maximum<>") Max : detail::Maximum { };
struct WARPDESK_EMU_REMOVED("cuda::std::equal_to<>") Equality : detail::Equal { };
struct WARPDESK_EMU_REMOVED("cuda::std::not_equal_to<>") Inequality : detail::Unequal { };

template <int N>
struct WARPDESK_EMU_REMOVED("cuda::std::integral_constant") Int2Type {
    enum { VALUE = N };
};

WARPDESK_EMU_REMOVED("cuda::ptx::get_sreg_laneid") WARPDESK_EMU_INLINE unsigned LaneId()
{
    return warpdesk_emu::laneIndex();
}

WARPDESK_EMU_REMOVED("__syncthreads") WARPDESK_EMU_INLINE void CTA_SYNC()
{
    __syncthreads();
}

WARPDESK_EMU_REMOVED("__syncwarp") WARPDESK_EMU_INLINE void WARP_SYNC(unsigned mask)
{
    __syncwarp(mask);
}

template <typename A, typename B>
WARPDESK_EMU_REMOVED("cuda::ceil_div")
constexpr A DivideAndRoundUp(A dividend, B divisor)
{
    return static_cast<A>(dividend / divisor + (dividend % divisor != 0 ? 1 : 0));
}

namespace detail {

template <typename Value, typename Offset>
struct CountingIterator : IndexIterator<CountingIterator<Value, Offset>, Value, Offset> {
    CountingIterator(const Value& start)
        : first(start)
    {
    }
    Value at(Index index) const { return first + static_cast<Value>(index); }
    Index distanceFrom(const CountingIterator& other) const
    {
        return static_cast<Index>(first) - static_cast<Index>(other.first);
    }

    Value first;
};

template <typename Value, typename Offset>
struct ConstantIterator : IndexIterator<ConstantIterator<Value, Offset>, Value, Offset> {
    ConstantIterator(Value constant, Offset first = 0)
        : value(constant)
    {
        *this += first;
    }
    Value at(Index) const { return value; }

    Value value;
};

template <typename Value, typename Op, typename Iterator, typename Offset>
struct TransformIterator : IndexIterator<TransformIterator<Value, Op, Iterator, Offset>, Value, Offset> {
    TransformIterator(Iterator source, Op conversion)
        : items(source)
        , op(conversion)
    {
    }
    Value at(Index index) const { return op(items[index]); }
    Index distanceFrom(const TransformIterator& other) const { return items - other.items; }

    Iterator items;
    Op op;
};

template <typename Offset>
struct DiscardIterator : IndexIterator<DiscardIterator<Offset>, void, Offset> {
    DiscardIterator(Offset first = 0) { *this += first; }
    NullType at(Index) const { return {}; }
};

} // namespace detail

template <typename Value, typename Offset = std::ptrdiff_t>
using CountingInputIterator WARPDESK_EMU_REMOVED("thrust::counting_iterator") = detail::CountingIterator<Value, Offset>;
template <typename Value, typename Offset = std::ptrdiff_t>
using ConstantInputIterator WARPDESK_EMU_REMOVED("thrust::constant_iterator") = detail::ConstantIterator<Value, Offset>;
template <typename Value, typename Op, typename Iterator, typename Offset = std::ptrdiff_t>
using TransformInputIterator WARPDESK_EMU_REMOVED("thrust::transform_iterator")
    = detail::TransformIterator<Value, Op, Iterator, Offset>;
template <typename Offset = std::ptrdiff_t>
using DiscardOutputIterator WARPDESK_EMU_REMOVED("thrust::discard_iterator") = detail::DiscardIterator<Offset>;

} // namespace cub

#undef WARPDESK_EMU_REMOVED
