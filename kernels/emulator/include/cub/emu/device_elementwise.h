// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_call.h"

namespace cub {
namespace detail {

// Each item has a thread of its own, so that a race between two calls of the program's function is seen.
template <typename Work>
Status forEachIndex(Call call, Index count, Work work)
{
    if (call.begin())
        call.run(0, Tiles(count).items, work, 256);
    return call.status();
}

// The item itself, where it is one of Thrust's proxies, whose raw_reference_cast is found by its argument.
template <typename Proxy>
WARPDESK_EMU_INLINE auto referenceTo(Proxy&& proxy, int) -> decltype(raw_reference_cast(proxy))
{
    return raw_reference_cast(proxy);
}

template <typename T>
WARPDESK_EMU_INLINE T&& referenceTo(T&& item, long)
{
    return std::forward<T>(item);
}

template <typename Inputs, typename = void>
inline constexpr bool isTuple = true;
template <typename Inputs>
inline constexpr bool isTuple<Inputs, std::void_t<decltype(std::declval<Inputs&>()[0])>> = false;

template <typename Output, typename Op, typename... Inputs>
Status transform(Call call, Output output, Index count, Op op, Inputs... inputs)
{
    return forEachIndex(call, count, [=](Index i) mutable { output[i] = op(referenceTo(inputs[i], 0)...); });
}

// It needs no header for the tuple, whose own get() is found by its argument.
template <typename Tuple, typename Output, typename Op, std::size_t... indices>
Status transformEach(Call call, Tuple inputs, Output output, Index count, Op op, std::index_sequence<indices...>)
{
    using std::get;
    return detail::transform(call, output, count, op, get<indices>(inputs)...);
}

template <template <typename...> class Tuple, typename... Inputs>
std::index_sequence_for<Inputs...> indicesOf(const Tuple<Inputs...>&);

template <typename Inputs, typename Output, typename Op>
Status transformAny(Call call, Inputs inputs, Output output, Index count, Op op)
{
    if constexpr (isTuple<Inputs>)
        return transformEach(call, inputs, output, count, op, decltype(indicesOf(inputs))());
    else
        return detail::transform(call, output, count, op, inputs);
}

template <typename Extents, typename Op, std::size_t... axes>
WARPDESK_EMU_INLINE void callAt(const Extents& extents, Op& op, Index index, std::index_sequence<axes...>)
{
    typename Extents::index_type place[sizeof...(axes) + 1];
    Index rest = index;
    for (std::size_t axis = sizeof...(axes); axis-- > 0; rest /= extents.extent(axis))
        place[axis] = rest % extents.extent(axis);
    op(static_cast<typename Extents::index_type>(index), place[axes]...);
}

// Each tile's neighbouring item is put aside first, since the output may be the input.
template <int step, typename Input, typename Output, typename Op>
Status subtract(Call call, Input input, Output output, Index count, Op op)
{
    using T = ValueOf<Input>;
    const Tiles tiles(count);
    Slot<T>* const edges = call.take<Slot<T>>(tiles.room);
    if (!call.begin())
        return call.status();
    const Index lonelyTile = step < 0 ? 0 : tiles.count - 1;
    call.run(0, tiles.count, [=](Index tile) mutable {
        if (tile != lonelyTile)
            edges[tile].value = itemAt(input, step < 0 ? tiles.begin(tile) - 1 : tiles.end(tile));
    });
    call.run(0, tiles.count, [=](Index tile) mutable {
        const Index last = step < 0 ? tiles.begin(tile) : tiles.end(tile) - 1;
        for (Index i = step < 0 ? tiles.end(tile) - 1 : tiles.begin(tile); i != last + step; i += step) {
            T item = itemAt(input, i);
            if (i == last && tile == lonelyTile) {
                output[i] = item;
            } else {
                T neighbour = i == last ? edges[tile].value : itemAt(input, i + step);
                output[i] = op(item, neighbour);
            }
        }
    });
    return call.status();
}

} // namespace detail

// Each of these has a form with temporary storage, which it does not use, and one without.
#define WARPDESK_EMU_LIST(...) __VA_ARGS__
#define WARPDESK_EMU_BOTH(Name, types, parameters, function, ...)                                  \
    template <WARPDESK_EMU_LIST types>                                                             \
    static detail::Status Name(                                                                    \
        void* storage, size_t& bytes, WARPDESK_EMU_LIST parameters, cudaStream_t stream = nullptr) \
    {                                                                                              \
        return function(detail::Call(storage, bytes, stream), __VA_ARGS__);                        \
    }                                                                                              \
    template <WARPDESK_EMU_LIST types>                                                             \
    static detail::Status Name(WARPDESK_EMU_LIST parameters, cudaStream_t stream = nullptr)        \
    {                                                                                              \
        return function(detail::Call(stream), __VA_ARGS__);                                        \
    }

struct DeviceTransform {
    WARPDESK_EMU_BOTH(Transform, (typename Inputs, typename Output, typename Count, typename Op),
        (Inputs inputs, Output output, Count count, Op op), detail::transformAny, inputs, output, count, op)
    WARPDESK_EMU_BOTH(TransformStableArgumentAddresses, (typename Inputs, typename Output, typename Count, typename Op),
        (Inputs inputs, Output output, Count count, Op op), detail::transformAny, inputs, output, count, op)
};

struct DeviceFor {
    WARPDESK_EMU_BOTH(Bulk, (typename Count, typename Op), (Count count, Op op), bulk, count, op)
    WARPDESK_EMU_BOTH(ForEachN, (typename Items, typename Count, typename Op), (Items first, Count count, Op op),
        forEach<false>, first, count, op)
    WARPDESK_EMU_BOTH(ForEach, (typename Items, typename Op), (Items first, Items last, Op op), forEach<false>, first,
        last - first, op)
    WARPDESK_EMU_BOTH(ForEachCopyN, (typename Items, typename Count, typename Op), (Items first, Count count, Op op),
        forEach<true>, first, count, op)
    WARPDESK_EMU_BOTH(ForEachCopy, (typename Items, typename Op), (Items first, Items last, Op op), forEach<true>,
        first, last - first, op)
    WARPDESK_EMU_BOTH(
        ForEachInExtents, (typename Extents, typename Op), (const Extents& extents, Op op), forEachPlace, extents, op)

private:
    template <typename Count, typename Op>
    static detail::Status bulk(detail::Call call, Count count, Op op)
    {
        return detail::forEachIndex(call, count, [=](detail::Index i) mutable { op(static_cast<Count>(i)); });
    }

    template <bool copies, typename Items, typename Op>
    static detail::Status forEach(detail::Call call, Items items, detail::Index count, Op op)
    {
        return detail::forEachIndex(call, count, [=](detail::Index i) mutable {
            if constexpr (copies) {
                auto item = detail::itemAt(items, i);
                op(item);
            } else {
                op(detail::referenceTo(items[i], 0));
            }
        });
    }

    template <typename Extents, typename Op>
    static detail::Status forEachPlace(detail::Call call, Extents extents, Op op)
    {
        detail::Index count = 1;
        for (std::size_t axis = 0; axis < Extents::rank(); ++axis)
            count *= extents.extent(axis);
        return detail::forEachIndex(call, count, [=](detail::Index i) mutable {
            detail::callAt(extents, op, i, std::make_index_sequence<Extents::rank()>());
        });
    }
};

#undef WARPDESK_EMU_BOTH
#undef WARPDESK_EMU_LIST

struct DeviceAdjacentDifference {
#define WARPDESK_EMU_SUBTRACT(Name, step)                                                                   \
    template <typename Input, typename Output, typename Op = detail::Minus, typename Count = unsigned>      \
    static detail::Status Name##Copy(void* storage, size_t& bytes, Input input, Output output, Count count, \
        Op op = {}, cudaStream_t stream = nullptr)                                                          \
    {                                                                                                       \
        return detail::subtract<step>({storage, bytes, stream}, input, output, count, op);                  \
    }                                                                                                       \
    template <typename Items, typename Op = detail::Minus, typename Count = unsigned>                       \
    static detail::Status Name(                                                                             \
        void* storage, size_t& bytes, Items items, Count count, Op op = {}, cudaStream_t stream = nullptr)  \
    {                                                                                                       \
        return detail::subtract<step>({storage, bytes, stream}, items, items, count, op);                   \
    }
    WARPDESK_EMU_SUBTRACT(SubtractLeft, -1)
    WARPDESK_EMU_SUBTRACT(SubtractRight, 1)
#undef WARPDESK_EMU_SUBTRACT
};

} // namespace cub
