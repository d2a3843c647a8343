// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_reduce.h"

namespace cub {
namespace detail {

// If it keeps the rejected items, they go to the output's end, last first.
template <bool keepsRejected, typename Input, typename Output, typename Selected, typename IsSelected>
Status select(Call call, Input input, Output output, Selected selected, Index count, IsSelected isSelected)
{
    return scan<Index>(
        call, count, [=](Index i) mutable -> Index { return isSelected(i) ? 1 : 0; }, Plus(),
        [=](Index i, Index*, Index isKept, Index kept) mutable {
            if (isKept || keepsRejected)
                output[isKept ? kept - 1 : count - 1 - (i - kept)] = itemAt(input, i);
        },
        [=](Index* total) mutable { *selected = total != nullptr ? *total : 0; }, isSamePlace(input, output));
}

template <typename Input, typename Op>
auto testOf(Input input, Op op)
{
    return [=](Index i) mutable -> bool {
        auto item = itemAt(input, i);
        return op(item);
    };
}

} // namespace detail

struct DeviceSelect {
    template <typename Input, typename Flags, typename Output, typename Selected>
    static detail::Status Flagged(void* storage, size_t& bytes, Input input, Flags flags, Output output,
        Selected selected, std::int64_t count, cudaStream_t stream = nullptr)
    {
        return detail::select<false>({storage, bytes, stream}, input, output, selected, count, detail::readerOf(flags));
    }
    template <typename Items, typename Flags, typename Selected>
    static detail::Status Flagged(void* storage, size_t& bytes, Items items, Flags flags, Selected selected,
        std::int64_t count, cudaStream_t stream = nullptr)
    {
        return Flagged(storage, bytes, items, flags, items, selected, count, stream);
    }

    template <typename Input, typename Output, typename Selected, typename Op>
    static detail::Status If(void* storage, size_t& bytes, Input input, Output output, Selected selected,
        std::int64_t count, Op op, cudaStream_t stream = nullptr)
    {
        return FlaggedIf(storage, bytes, input, input, output, selected, count, op, stream);
    }
    template <typename Items, typename Selected, typename Op>
    static detail::Status If(void* storage, size_t& bytes, Items items, Selected selected, std::int64_t count, Op op,
        cudaStream_t stream = nullptr)
    {
        return FlaggedIf(storage, bytes, items, items, items, selected, count, op, stream);
    }

    template <typename Input, typename Flags, typename Output, typename Selected, typename Op>
    static detail::Status FlaggedIf(void* storage, size_t& bytes, Input input, Flags flags, Output output,
        Selected selected, std::int64_t count, Op op, cudaStream_t stream = nullptr)
    {
        return detail::select<false>(
            {storage, bytes, stream}, input, output, selected, count, detail::testOf(flags, op));
    }
    template <typename Items, typename Flags, typename Selected, typename Op>
    static detail::Status FlaggedIf(void* storage, size_t& bytes, Items items, Flags flags, Selected selected,
        std::int64_t count, Op op, cudaStream_t stream = nullptr)
    {
        return FlaggedIf(storage, bytes, items, flags, items, selected, count, op, stream);
    }

    template <typename Input, typename Output, typename Selected>
    static detail::Status Unique(void* storage, size_t& bytes, Input input, Output output, Selected selected,
        std::int64_t count, cudaStream_t stream = nullptr)
    {
        return keepHeads(
            {storage, bytes, stream}, input, output, selected, count, detail::Equal(), detail::DoNothing(), false);
    }
    template <typename Keys, typename Values, typename KeysOut, typename ValuesOut, typename Selected, typename Count,
        typename Equal,
        typename = std::enable_if_t<!std::is_convertible_v<Equal, cudaStream_t> && !std::is_integral_v<Equal>>>
    static detail::Status UniqueByKey(void* storage, size_t& bytes, Keys keys, Values values, KeysOut keysOut,
        ValuesOut valuesOut, Selected selected, Count count, Equal equal, cudaStream_t stream = nullptr)
    {
        return keepHeads(
            {storage, bytes, stream}, keys, keysOut, selected, count, equal,
            [=](detail::Index from, detail::Index to) mutable { valuesOut[to] = detail::itemAt(values, from); },
            detail::isSamePlace(values, valuesOut));
    }
    template <typename Keys, typename Values, typename KeysOut, typename ValuesOut, typename Selected, typename Count>
    static detail::Status UniqueByKey(void* storage, size_t& bytes, Keys keys, Values values, KeysOut keysOut,
        ValuesOut valuesOut, Selected selected, Count count, cudaStream_t stream = nullptr)
    {
        return UniqueByKey(storage, bytes, keys, values, keysOut, valuesOut, selected, count, detail::Equal(), stream);
    }

private:
    template <typename Keys, typename Output, typename Selected, typename Equal, typename MoveValue>
    static detail::Status keepHeads(detail::Call call, Keys keys, Output output, Selected selected, detail::Index count,
        Equal equal, MoveValue moveValue, bool isInPlace)
    {
        return detail::scanRuns<bool>(
            call, count, keys, [](detail::Index) { return false; }, equal, detail::Maximum(),
            [=](detail::Index i, auto*, auto& through, bool isHead) mutable {
                if (isHead) {
                    output[through.lastRun] = through.lastKey;
                    moveValue(i, through.lastRun);
                }
            },
            [=](auto* all) mutable { *selected = all != nullptr ? all->lastRun + 1 : 0; },
            isInPlace || detail::isSamePlace(keys, output));
    }
};

struct DevicePartition {
    template <typename Input, typename Flags, typename Output, typename Selected, typename Count>
    static detail::Status Flagged(void* storage, size_t& bytes, Input input, Flags flags, Output output,
        Selected selected, Count count, cudaStream_t stream = nullptr)
    {
        return detail::select<true>({storage, bytes, stream}, input, output, selected, count, detail::readerOf(flags));
    }
    template <typename Input, typename Output, typename Selected, typename Op, typename Count>
    static detail::Status If(void* storage, size_t& bytes, Input input, Output output, Selected selected, Count count,
        Op op, cudaStream_t stream = nullptr)
    {
        return detail::select<true>(
            {storage, bytes, stream}, input, output, selected, count, detail::testOf(input, op));
    }
    template <typename Input, typename First, typename Second, typename Rest, typename Selected, typename IsFirst,
        typename IsSecond, typename Count>
    static detail::Status If(void* storage, size_t& bytes, Input input, First first, Second second, Rest rest,
        Selected selected, Count count, IsFirst isFirst, IsSecond isSecond, cudaStream_t stream = nullptr)
    {
        using detail::Index;
        struct Counts {
            Index first;
            Index second;
        };
        return detail::scan<Counts>(
            {storage, bytes, stream}, count,
            [=](Index i) mutable {
                auto item = detail::itemAt(input, i);
                return isFirst(item) ? Counts{1, 0} : Counts{0, isSecond(item) ? 1 : 0};
            },
            [](const Counts& a, const Counts& b) {
                return Counts{a.first + b.first, a.second + b.second};
            },
            [=](Index i, Counts*, const Counts& own, const Counts& through) mutable {
                if (own.first)
                    first[through.first - 1] = detail::itemAt(input, i);
                else if (own.second)
                    second[through.second - 1] = detail::itemAt(input, i);
                else
                    rest[i - through.first - through.second] = detail::itemAt(input, i);
            },
            [=](Counts* all) mutable {
                selected[0] = all != nullptr ? all->first : 0;
                selected[1] = all != nullptr ? all->second : 0;
            });
    }
};

struct DeviceRunLengthEncode {
    template <typename Input, typename Unique, typename Lengths, typename RunCount>
    static detail::Status Encode(void* storage, size_t& bytes, Input input, Unique unique, Lengths lengths,
        RunCount runCount, int count, cudaStream_t stream = nullptr)
    {
        return detail::reduceRuns<int>(
            {storage, bytes, stream}, input, unique, [](detail::Index) { return 1; }, lengths, runCount, detail::Plus(),
            count, false);
    }

    // The runs of more than one item.
    template <typename Input, typename Offsets, typename Lengths, typename RunCount>
    static detail::Status NonTrivialRuns(void* storage, size_t& bytes, Input input, Offsets offsets, Lengths lengths,
        RunCount runCount, int count, cudaStream_t stream = nullptr)
    {
        using detail::Index;
        struct Begun {
            int runs;
            int latestAt;
        };
        auto equalsNext = [=](Index i) mutable {
            return i >= 0 && i + 1 < count && detail::itemAt(input, i) == detail::itemAt(input, i + 1);
        };
        return detail::scan<Begun>(
            {storage, bytes, stream}, count,
            [=](Index i) mutable {
                return Begun{equalsNext(i) && !equalsNext(i - 1) ? 1 : 0, static_cast<int>(i)};
            },
            [](const Begun& a, const Begun& b) {
                return Begun{a.runs + b.runs, b.runs > 0 ? b.latestAt : a.latestAt};
            },
            [=](Index i, Begun*, const Begun&, const Begun& through) mutable {
                if (equalsNext(i - 1) && !equalsNext(i)) {
                    offsets[through.runs - 1] = through.latestAt;
                    lengths[through.runs - 1] = i + 1 - through.latestAt;
                }
            },
            [=](Begun* all) mutable { *runCount = all != nullptr ? all->runs : 0; });
    }
};

} // namespace cub
