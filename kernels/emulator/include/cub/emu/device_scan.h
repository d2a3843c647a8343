// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_scan_core.h"

namespace cub {
namespace detail {

template <typename Initial>
struct Awaited {
    using Type = Initial;
};

template <typename T, typename Iterator>
struct Awaited<FutureValue<T, Iterator>> {
    using Type = T;
};

template <typename Op, typename Input, typename Initial>
using ScanTotal = Accumulator<Op, ValueOf<Input>,
    std::conditional_t<isNull<Initial>, ValueOf<Input>, typename Awaited<Initial>::Type>>;

template <bool isInclusive, typename Input, typename Output, typename Op, typename Initial>
Status scanItems(Call call, Input input, Output output, Op op, Initial initial, Index count)
{
    using Total = ScanTotal<Op, Input, Initial>;
    using Start = typename Awaited<Initial>::Type;
    return scan<Total>(
        call, count,
        [=](Index i) mutable -> Total {
            Total item = itemAt(input, i);
            if constexpr (!isNull<Initial>) {
                if (i == 0) {
                    Total start = static_cast<Start>(initial);
                    return op(start, item);
                }
            }
            return item;
        },
        op,
        [=](Index i, Total* before, Total&, Total& through) mutable {
            if constexpr (isInclusive)
                output[i] = through;
            else
                output[i] = before != nullptr ? *before : static_cast<Total>(static_cast<Start>(initial));
        },
        DoNothing());
}

// With an initial value it is exclusive.
template <typename Keys, typename Input, typename Output, typename Op, typename Initial, typename Equal>
Status scanByKey(Call call, Keys keys, Input input, Output output, Op op, Initial initial, Index count, Equal equal)
{
    using Total = ScanTotal<Op, Input, Initial>;
    return scanRuns<Total>(
        call, count, keys, readerOf(input), equal, op,
        [=](Index i, auto* before, auto& through, bool isHead) mutable {
            if constexpr (isNull<Initial>) {
                output[i] = through.ofLastRun;
            } else {
                Total start = initial;
                output[i] = isHead ? start : static_cast<Total>(op(start, before->ofLastRun));
            }
        },
        DoNothing());
}

} // namespace detail

struct DeviceScan {
    template <typename Input, typename Output, typename Count>
    static detail::Status ExclusiveSum(
        void* storage, size_t& bytes, Input input, Output output, Count count, cudaStream_t stream = nullptr)
    {
        return detail::scanItems<false>(
            {storage, bytes, stream}, input, output, detail::Plus(), detail::ValueOf<Input>{}, count);
    }
    template <typename Items, typename Count>
    static detail::Status ExclusiveSum(
        void* storage, size_t& bytes, Items items, Count count, cudaStream_t stream = nullptr)
    {
        return ExclusiveSum(storage, bytes, items, items, count, stream);
    }

    template <typename Input, typename Output, typename Op, typename Initial, typename Count>
    static detail::Status ExclusiveScan(void* storage, size_t& bytes, Input input, Output output, Op op,
        Initial initial, Count count, cudaStream_t stream = nullptr)
    {
        return detail::scanItems<false>({storage, bytes, stream}, input, output, op, initial, count);
    }
    template <typename Items, typename Op, typename Initial, typename Count>
    static detail::Status ExclusiveScan(
        void* storage, size_t& bytes, Items items, Op op, Initial initial, Count count, cudaStream_t stream = nullptr)
    {
        return ExclusiveScan(storage, bytes, items, items, op, initial, count, stream);
    }

    template <typename Input, typename Output, typename Count>
    static detail::Status InclusiveSum(
        void* storage, size_t& bytes, Input input, Output output, Count count, cudaStream_t stream = nullptr)
    {
        return InclusiveScan(storage, bytes, input, output, detail::Plus(), count, stream);
    }
    template <typename Items, typename Count>
    static detail::Status InclusiveSum(
        void* storage, size_t& bytes, Items items, Count count, cudaStream_t stream = nullptr)
    {
        return InclusiveSum(storage, bytes, items, items, count, stream);
    }

    template <typename Input, typename Output, typename Op, typename Count>
    static detail::Status InclusiveScan(
        void* storage, size_t& bytes, Input input, Output output, Op op, Count count, cudaStream_t stream = nullptr)
    {
        return detail::scanItems<true>({storage, bytes, stream}, input, output, op, NullType(), count);
    }
    template <typename Items, typename Op, typename Count>
    static detail::Status InclusiveScan(
        void* storage, size_t& bytes, Items items, Op op, Count count, cudaStream_t stream = nullptr)
    {
        return InclusiveScan(storage, bytes, items, items, op, count, stream);
    }
    template <typename Input, typename Output, typename Op, typename Initial, typename Count>
    static detail::Status InclusiveScanInit(void* storage, size_t& bytes, Input input, Output output, Op op,
        Initial initial, Count count, cudaStream_t stream = nullptr)
    {
        return detail::scanItems<true>({storage, bytes, stream}, input, output, op, initial, count);
    }

    template <typename Keys, typename Input, typename Output, typename Equal = detail::Equal, typename Count = int>
    static detail::Status ExclusiveSumByKey(void* storage, size_t& bytes, Keys keys, Input input, Output output,
        Count count, Equal equal = Equal(), cudaStream_t stream = nullptr)
    {
        return detail::scanByKey(
            {storage, bytes, stream}, keys, input, output, detail::Plus(), detail::ValueOf<Input>{}, count, equal);
    }
    template <typename Keys, typename Input, typename Output, typename Op, typename Initial,
        typename Equal = detail::Equal, typename Count = int>
    static detail::Status ExclusiveScanByKey(void* storage, size_t& bytes, Keys keys, Input input, Output output, Op op,
        Initial initial, Count count, Equal equal = Equal(), cudaStream_t stream = nullptr)
    {
        return detail::scanByKey({storage, bytes, stream}, keys, input, output, op, initial, count, equal);
    }
    template <typename Keys, typename Input, typename Output, typename Equal = detail::Equal, typename Count = int>
    static detail::Status InclusiveSumByKey(void* storage, size_t& bytes, Keys keys, Input input, Output output,
        Count count, Equal equal = Equal(), cudaStream_t stream = nullptr)
    {
        return detail::scanByKey(
            {storage, bytes, stream}, keys, input, output, detail::Plus(), NullType(), count, equal);
    }
    template <typename Keys, typename Input, typename Output, typename Op, typename Equal = detail::Equal,
        typename Count = int>
    static detail::Status InclusiveScanByKey(void* storage, size_t& bytes, Keys keys, Input input, Output output, Op op,
        Count count, Equal equal = Equal(), cudaStream_t stream = nullptr)
    {
        return detail::scanByKey({storage, bytes, stream}, keys, input, output, op, NullType(), count, equal);
    }
};

} // namespace cub
