// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_call.h"

// The scan that the device-wide scans, selections and run-length algorithms are all made of.
namespace cub::detail {

// Sums within short groups are added to a base, so that no long chain of additions loses a float's low bits.
template <typename Total, typename Read, typename Op, typename Emit>
void scanRange(Read& read, Index begin, Index end, Op& op, Total* prefix, Emit& emit)
{
    Total first = read(begin);
    Total before = prefix != nullptr ? static_cast<Total>(op(*prefix, first)) : first;
    emit(begin, prefix, first, before);
    Total ofGroups = first;
    for (Index i = begin + 1; i < end;) {
        Total base = before;
        Total item = read(i);
        Total ofGroup = item;
        for (const Index groupEnd = lesser(i + 64, end);;) {
            Total through = op(base, ofGroup);
            emit(i, &before, item, through);
            before = through;
            if (++i == groupEnd)
                break;
            item = read(i);
            ofGroup = op(ofGroup, item);
        }
        ofGroups = op(ofGroups, ofGroup);
        before = prefix != nullptr ? static_cast<Total>(op(*prefix, ofGroups)) : ofGroups;
    }
}

// Calls emit(index, total before it or null, item, total through it) for each item, and then finish(total or null).
// With `isInPlace` the tiles go one at a time, so that an item may be written over an earlier one.
template <typename Total, typename Read, typename Op, typename Emit, typename Finish>
Status scan(Call call, Index count, Read read, Op op, Emit emit, Finish finish, bool isInPlace = false)
{
    const Tiles tiles(count);
    Slot<Total>* const totals = call.take<Slot<Total>>(greater<Index>(tiles.room, 1));
    if (!call.begin())
        return call.status();
    call.run(0, tiles.count - 1, [=](Index tile) mutable {
        totals[tile].value = reduceRange<Total>(read, tiles.begin(tile), tiles.end(tile), op);
    });
    call.run(0, tiles.count > 2 ? 1 : 0, [=](Index) mutable {
        for (Index tile = 1; tile < tiles.count - 1; ++tile)
            totals[tile].value = op(totals[tile - 1].value, totals[tile].value);
    });
    const auto scanTile = [=](Index tile) mutable {
        if (count == 0)
            return finish(static_cast<Total*>(nullptr));
        auto emitAndFinish = [&](Index i, Total* before, Total& item, Total& through) {
            emit(i, before, item, through);
            if (i == count - 1)
                finish(&through);
        };
        scanRange(
            read, tiles.begin(tile), tiles.end(tile), op, tile > 0 ? &totals[tile - 1].value : nullptr, emitAndFinish);
    };
    const Index last = greater<Index>(tiles.count, 1);
    for (Index tile = 0, step = isInPlace ? 1 : last; tile < last; tile += step)
        call.run(tile, tile + step, scanTile);
    return call.status();
}

struct DoNothing {
    template <typename... Arguments>
    WARPDESK_EMU_INLINE void operator()(const Arguments&...) const
    {
    }
};

template <typename A, typename B, typename = void>
inline constexpr bool areComparable = false;
template <typename A, typename B>
inline constexpr bool areComparable<A, B,
    std::enable_if_t<(std::is_pointer_v<A> && std::is_pointer_v<B>) || std::is_same_v<A, B>,
        std::void_t<decltype(std::declval<A&>() == std::declval<B&>())>>> = true;

template <typename A, typename B>
bool isSamePlace(A a, B b)
{
    if constexpr (areComparable<A, B>)
        return a == b;
    else
        return false;
}

// Neighbouring items, among which runs of equal keys begin. It holds its own keys, so no item is read twice.
template <typename Key, typename Value>
struct Runs {
    Key firstKey;
    Key lastKey;
    Value ofLastRun;
    Index lastRun; // its number, from 0
};

template <typename Equal, typename Op>
struct JoinRuns {
    template <typename Key, typename Value>
    WARPDESK_EMU_INLINE Runs<Key, Value> operator()(Runs<Key, Value>& a, Runs<Key, Value>& b)
    {
        const bool continues = equal(a.lastKey, b.firstKey);
        return {a.firstKey, b.lastKey,
            continues && b.lastRun == 0 ? static_cast<Value>(op(a.ofLastRun, b.ofLastRun)) : b.ofLastRun,
            a.lastRun + b.lastRun + (continues ? 0 : 1)};
    }

    Equal equal;
    Op op;
};

// Calls emit(index, runs before it or null, runs through it, whether it begins a run).
template <typename Value, typename Keys, typename Read, typename Equal, typename Op, typename Emit, typename Finish>
Status scanRuns(
    Call call, Index count, Keys keys, Read read, Equal equal, Op op, Emit emit, Finish finish, bool isInPlace = false)
{
    using Total = Runs<ValueOf<Keys>, Value>;
    return scan<Total>(
        call, count,
        [=](Index i) mutable {
            const ValueOf<Keys> key = itemAt(keys, i);
            return Total{key, key, static_cast<Value>(read(i)), 0};
        },
        JoinRuns<Equal, Op>{equal, op},
        [=](Index i, Total* before, Total&, Total& through) mutable {
            emit(i, before, through, before == nullptr || before->lastRun != through.lastRun);
        },
        finish, isInPlace);
}

} // namespace cub::detail
