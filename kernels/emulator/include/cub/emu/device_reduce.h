// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_scan_core.h"

namespace cub {
namespace detail {

// Calls finish(total), with null if there are no items.
template <typename Total, typename Read, typename Op, typename Finish>
Status reduce(Call call, Index count, Read read, Op op, Finish finish)
{
    const Tiles tiles(count);
    const bool isSplit = tiles.count > 1;
    Slot<Total>* const totals = call.take<Slot<Total>>(isSplit ? tiles.room : 0);
    if (!call.begin())
        return call.status();
    call.run(0, isSplit ? tiles.count : 0, [=](Index tile) mutable {
        totals[tile].value = reduceRange<Total>(read, tiles.begin(tile), tiles.end(tile), op);
    });
    call.run(0, 1, [=](Index) mutable {
        if (count == 0)
            return finish(static_cast<Total*>(nullptr));
        auto readTotal = [&](Index tile) { return totals[tile].value; };
        Total total
            = isSplit ? reduceRange<Total>(readTotal, 0, tiles.count, op) : reduceRange<Total>(read, 0, count, op);
        finish(&total);
    });
    return call.status();
}

template <typename Output, typename Op, typename Initial, typename Total>
WARPDESK_EMU_INLINE void putReduction(Output& output, Index index, Op& op, Initial& initial, Total* total)
{
    if (total != nullptr)
        output[index] = op(initial, *total);
    else
        output[index] = initial;
}

// What ArgMin or ArgMax gives for no items.
template <typename Op, typename Pair, typename Value>
Pair noExtreme()
{
    return Pair(1, std::is_same_v<Op, ArgMin> ? largest<Value>() : lowest<Value>());
}

template <typename Op, typename Pair, typename Input, typename Put>
Status findExtreme(Call call, Input input, Index count, Put put)
{
    const Pair none = noExtreme<Op, Pair, ValueOf<Input>>();
    return reduce<Pair>(
        call, count, [=](Index i) mutable { return Pair(i, itemAt(input, i)); }, Op(),
        [=](Pair* found) mutable { put(found != nullptr ? *found : none); });
}

// Calls finish(segment, total or null). Items are read as read(index, the index that their segment begins at).
template <typename Total, typename Begins, typename Ends, typename Read, typename Op, typename Finish>
Status reduceSegments(Call call, Index segments, Begins begins, Ends ends, Read read, Op op, Finish finish)
{
    if (!call.begin())
        return call.status();
    call.run(0, segments, [=](Index segment) mutable {
        const Index begin = itemAt(begins, segment);
        const Index end = itemAt(ends, segment);
        if (end <= begin)
            return finish(segment, static_cast<Total*>(nullptr));
        auto readItem = [&](Index i) { return read(i, begin); };
        Total total = reduceRange<Total>(readItem, begin, end, op);
        finish(segment, &total);
    });
    return call.status();
}

template <typename Total, typename Keys, typename Unique, typename Read, typename Totals, typename RunCount,
    typename Op>
Status reduceRuns(Call call, Keys keys, Unique unique, Read read, Totals totals, RunCount runCount, Op op, Index count,
    bool isInPlace)
{
    return scanRuns<Total>(
        call, count, keys, read, Equal(), op,
        [=](Index, auto* before, auto& through, bool isHead) mutable {
            if (isHead)
                unique[through.lastRun] = through.lastKey;
            if (isHead && before != nullptr)
                totals[before->lastRun] = before->ofLastRun;
        },
        [=](auto* all) mutable {
            if (all != nullptr)
                totals[all->lastRun] = all->ofLastRun;
            *runCount = all != nullptr ? all->lastRun + 1 : 0;
        },
        isInPlace || isSamePlace(keys, unique));
}

} // namespace detail

struct DeviceReduce {
    template <typename Input, typename Output, typename Op, typename Transform, typename Initial, typename Count>
    static detail::Status TransformReduce(void* storage, size_t& bytes, Input input, Output output, Count count, Op op,
        Transform transform, Initial initial, cudaStream_t stream = nullptr)
    {
        auto read = [=](detail::Index i) mutable {
            auto item = detail::itemAt(input, i);
            return transform(item);
        };
        using Total = detail::Accumulator<Op, decltype(read(0)), Initial>;
        return detail::reduce<Total>({storage, bytes, stream}, count, read, op,
            [=](Total* total) mutable { detail::putReduction(output, 0, op, initial, total); });
    }
    template <typename Input, typename Output, typename Op, typename Initial, typename Count>
    static detail::Status Reduce(void* storage, size_t& bytes, Input input, Output output, Count count, Op op,
        Initial initial, cudaStream_t stream = nullptr)
    {
        return TransformReduce(storage, bytes, input, output, count, op, detail::Identity(), initial, stream);
    }
    template <typename Input, typename Output, typename Count>
    static detail::Status Sum(
        void* storage, size_t& bytes, Input input, Output output, Count count, cudaStream_t stream = nullptr)
    {
        return Reduce(storage, bytes, input, output, count, detail::Plus(),
            detail::ValueOr<Output, detail::ValueOf<Input>>{}, stream);
    }

#define WARPDESK_EMU_EXTREME(Name, Op, initial)                                                                     \
    template <typename Input, typename Output, typename Count>                                                      \
    static detail::Status Name(                                                                                     \
        void* storage, size_t& bytes, Input input, Output output, Count count, cudaStream_t stream = nullptr)       \
    {                                                                                                               \
        return Reduce(                                                                                              \
            storage, bytes, input, output, count, detail::Op(), detail::initial<detail::ValueOf<Input>>(), stream); \
    }                                                                                                               \
    template <typename Input, typename Output, typename IndexOutput>                                                \
    static detail::Status Arg##Name(void* storage, size_t& bytes, Input input, Output output, IndexOutput index,    \
        std::int64_t count, cudaStream_t stream = nullptr)                                                          \
    {                                                                                                               \
        using Pair = KeyValuePair<std::int64_t, detail::ValueOr<Output, detail::ValueOf<Input>>>;                   \
        return detail::findExtreme<cub::Arg##Name, Pair>(                                                           \
            {storage, bytes, stream}, input, count, [=](const Pair& found) mutable {                                \
                if (count == 0) /* unlike the other form, this then writes nothing */                               \
                    return;                                                                                         \
                *output = found.value;                                                                              \
                *index = found.key;                                                                                 \
            });                                                                                                     \
    }                                                                                                               \
    template <typename Input, typename Output>                                                                      \
    static detail::Status Arg##Name(                                                                                \
        void* storage, size_t& bytes, Input input, Output output, int count, cudaStream_t stream = nullptr)         \
    {                                                                                                               \
        using Pair = detail::ValueOr<Output, KeyValuePair<int, detail::ValueOf<Input>>>;                            \
        return detail::findExtreme<cub::Arg##Name, Pair>(                                                           \
            {storage, bytes, stream}, input, count, [=](const Pair& found) mutable { *output = found; });           \
    }
    WARPDESK_EMU_EXTREME(Min, Minimum, largest)
    WARPDESK_EMU_EXTREME(Max, Maximum, lowest)
#undef WARPDESK_EMU_EXTREME

    template <typename Keys, typename Unique, typename Input, typename Totals, typename RunCount, typename Op,
        typename Count>
    static detail::Status ReduceByKey(void* storage, size_t& bytes, Keys keys, Unique unique, Input input,
        Totals totals, RunCount runCount, Op op, Count count, cudaStream_t stream = nullptr)
    {
        return detail::reduceRuns<detail::Accumulator<Op, detail::ValueOf<Input>>>({storage, bytes, stream}, keys,
            unique, detail::readerOf(input), totals, runCount, op, count, detail::isSamePlace(input, totals));
    }
};

struct DeviceSegmentedReduce {
    template <typename Input, typename Output, typename Begins, typename Ends, typename Op, typename Initial>
    static detail::Status Reduce(void* storage, size_t& bytes, Input input, Output output, std::int64_t segments,
        Begins begins, Ends ends, Op op, Initial initial, cudaStream_t stream = nullptr)
    {
        using detail::Index;
        using Total = detail::Accumulator<Op, detail::ValueOf<Input>, Initial>;
        return detail::reduceSegments<Total>(
            {storage, bytes, stream}, segments, begins, ends,
            [=](Index i, Index) mutable { return detail::itemAt(input, i); }, op,
            [=](Index segment, Total* total) mutable { detail::putReduction(output, segment, op, initial, total); });
    }
    template <typename Input, typename Output, typename Begins, typename Ends>
    static detail::Status Sum(void* storage, size_t& bytes, Input input, Output output, std::int64_t segments,
        Begins begins, Ends ends, cudaStream_t stream = nullptr)
    {
        return Reduce(storage, bytes, input, output, segments, begins, ends, detail::Plus(),
            detail::ValueOr<Output, detail::ValueOf<Input>>{}, stream);
    }

#define WARPDESK_EMU_EXTREME(Name, Op, initial)                                                                        \
    template <typename Input, typename Output, typename Begins, typename Ends>                                         \
    static detail::Status Name(void* storage, size_t& bytes, Input input, Output output, std::int64_t segments,        \
        Begins begins, Ends ends, cudaStream_t stream = nullptr)                                                       \
    {                                                                                                                  \
        return Reduce(storage, bytes, input, output, segments, begins, ends, detail::Op(),                             \
            detail::initial<detail::ValueOf<Input>>(), stream);                                                        \
    }                                                                                                                  \
    template <typename Input, typename Output, typename Begins, typename Ends>                                         \
    static detail::Status Arg##Name(void* storage, size_t& bytes, Input input, Output output, std::int64_t segments,   \
        Begins begins, Ends ends, cudaStream_t stream = nullptr)                                                       \
    {                                                                                                                  \
        using detail::Index;                                                                                           \
        using Pair = detail::ValueOr<Output, KeyValuePair<int, detail::ValueOf<Input>>>;                               \
        const Pair none = detail::noExtreme<cub::Arg##Name, Pair, detail::ValueOf<Input>>();                           \
        return detail::reduceSegments<Pair>(                                                                           \
            {storage, bytes, stream}, segments, begins, ends,                                                          \
            [=](Index i, Index begin) mutable { return Pair(i - begin, detail::itemAt(input, i)); }, cub::Arg##Name(), \
            [=](Index segment, Pair* found) mutable { output[segment] = found != nullptr ? *found : none; });          \
    }
    WARPDESK_EMU_EXTREME(Min, Minimum, largest)
    WARPDESK_EMU_EXTREME(Max, Maximum, lowest)
#undef WARPDESK_EMU_EXTREME
};

} // namespace cub
