// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Reductions, and the searches that are reductions over indices.

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {
namespace emu {

// Combines valueAt(0) to valueAt(count - 1) in order, as a tree, so that a long sum of floats is as exact as a GPU's.
template <typename Sum, typename Derived, typename ValueAt, typename Result, typename Operation>
Result reduce(execution_policy<Derived>& policy, Index count, ValueAt valueAt, Result initial, Operation operation)
{
    if (count <= 0)
        return initial;
    const Chunks chunks{count};
    const size_t offset = (sizeof(Result) + alignof(Sum) - 1) / alignof(Sum) * alignof(Sum);
    const Scratch<Derived> scratch(policy, offset + chunks.count() * sizeof(Sum));
    Result* const result = scratch.template as<Result>();
    Sum* const sums = reinterpret_cast<Sum*>(scratch.template as<char>() + offset);
    const auto work = [=](int pass, Index chunk) mutable {
        if (pass == 0) {
            Sum sum = static_cast<Sum>(valueAt(chunks.begin(chunk)));
            for (Index i = chunks.begin(chunk) + 1, end = chunks.end(chunk); i < end; ++i) {
                auto value = valueAt(i);
                sum = operation(sum, value);
            }
            return emu::construct(sums + chunk, sum);
        }
        for (Index step = 1, end = chunks.count(); step < end; step *= 2)
            for (Index i = 0; i + step < end; i += 2 * step)
                sums[i] = operation(sums[i], sums[i + step]);
        emu::construct(result, operation(initial, sums[0]));
    };
    emu::runPass(policy, 0, chunks.count(), work);
    emu::runPass(policy, 1, 1, work);
    return emu::fetch(cuda_cub::stream(policy), result);
}

// The first element that no other beats.
template <typename Derived, typename Input, typename Beats>
Input findBest(execution_policy<Derived>& policy, Input first, Input last, Beats beats)
{
    return first
        + emu::reduce<Index>(
            policy, last - first, [](Index i) { return i; }, Index{0},
            [in = emu::plain(first), beats](Index held, Index other) mutable {
                ValueOf<Input> heldValue = thrust::raw_reference_cast(in[held]);
                ValueOf<Input> otherValue = thrust::raw_reference_cast(in[other]);
                return beats(otherValue, heldValue) ? other : held;
            });
}

} // namespace emu

template <typename Derived, typename Input, typename Result, typename Operation>
Result reduce(execution_policy<Derived>& policy, Input first, Input last, Result initial, Operation operation)
{
    emu::refuseFunctionPointers(operation);
    using Value = emu::ValueOf<Input>;
    return emu::reduce<emu::Accumulator<Operation, Result, Value>>(
        policy, last - first,
        [in = emu::plain(first)](emu::Index i) mutable -> Value { return thrust::raw_reference_cast(in[i]); }, initial,
        operation);
}

template <typename Derived, typename Input, typename Function, typename Result, typename Operation>
Result transform_reduce(
    execution_policy<Derived>& policy, Input first, Input last, Function function, Result initial, Operation operation)
{
    emu::refuseFunctionPointers(function, operation);
    auto valueAt = [in = emu::plain(first), function](emu::Index i) mutable {
        emu::ValueOf<Input> value = thrust::raw_reference_cast(in[i]);
        return function(value);
    };
    return emu::reduce<emu::Accumulator<Operation, Result, decltype(valueAt(0))>>(
        policy, last - first, valueAt, initial, operation);
}

template <typename Derived, typename Input, typename Predicate>
Input find_if(execution_policy<Derived>& policy, Input first, Input last, Predicate predicate)
{
    emu::refuseFunctionPointers(predicate);
    const emu::Index count = last - first;
    const auto indexIfFound = [in = emu::plain(first), count, predicate](emu::Index i) mutable {
        emu::ValueOf<Input> value = thrust::raw_reference_cast(in[i]);
        return predicate(value) ? i : count;
    };
    return first + emu::reduce<emu::Index>(policy, count, indexIfFound, count, [](emu::Index a, emu::Index b) {
        return a < b ? a : b;
    });
}

template <typename Derived, typename Input, typename Compare>
Input min_element(execution_policy<Derived>& policy, Input first, Input last, Compare isLess)
{
    emu::refuseFunctionPointers(isLess);
    return emu::findBest(policy, first, last, isLess);
}

template <typename Derived, typename Input, typename Compare>
Input max_element(execution_policy<Derived>& policy, Input first, Input last, Compare isLess)
{
    emu::refuseFunctionPointers(isLess);
    return emu::findBest(policy, first, last, [isLess](auto& a, auto& b) mutable { return isLess(b, a); });
}

template <typename Derived, typename Input, typename Compare>
thrust::pair<Input, Input> minmax_element(execution_policy<Derived>& policy, Input first, Input last, Compare isLess)
{
    return {cuda_cub::min_element(policy, first, last, isLess), cuda_cub::max_element(policy, first, last, isLess)};
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
