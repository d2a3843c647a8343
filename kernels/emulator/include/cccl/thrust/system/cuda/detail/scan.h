// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {
namespace emu {

struct NoInitial { };

// The passes sum each chunk but the last, scan those sums, and scan each chunk from the sum of all before it.
template <typename Sum, bool isInclusive, typename Derived, typename Input, typename Output, typename Initial,
    typename Operation>
void scan(execution_policy<Derived>& policy, Input in, Index count, Output out, Initial initial, Operation operation)
{
    if (count <= 0)
        return;
    constexpr bool hasInitial = !std::is_same_v<Initial, NoInitial>;
    const Chunks chunks{count};
    const Scratch<Derived> scratch(policy, chunks.count() * sizeof(Sum));
    Sum* const sums = scratch.template as<Sum>();
    const auto work = [=](int pass, Index chunk) mutable {
        if (pass == 1) {
            for (Index i = 1, end = chunks.count() - 1; i < end; ++i)
                sums[i] = operation(sums[i - 1], sums[i]);
            return;
        }
        Index i = chunks.begin(chunk);
        Sum sum = static_cast<Sum>(thrust::raw_reference_cast(in[i]));
        const auto startFrom = [&](Sum before) {
            if (!isInclusive && pass == 2)
                out[i] = before;
            sum = operation(before, sum);
        };
        if (chunk > 0 && pass == 2)
            startFrom(sums[chunk - 1]);
        if constexpr (hasInitial)
            if (chunk == 0)
                startFrom(static_cast<Sum>(initial));
        if (isInclusive && pass == 2)
            out[i] = sum;
        for (const Index end = chunks.end(chunk); ++i < end;) {
            Sum value = static_cast<Sum>(thrust::raw_reference_cast(in[i])); // before its place is written
            if (!isInclusive && pass == 2)
                out[i] = sum;
            sum = operation(sum, value);
            if (isInclusive && pass == 2)
                out[i] = sum;
        }
        if (pass == 0)
            emu::construct(sums + chunk, sum);
    };
    emu::runPass(policy, 0, chunks.count() - 1, work);
    emu::runPass(policy, 1, chunks.count() > 2 ? 1 : 0, work);
    emu::runPass(policy, 2, chunks.count(), work);
    emu::finish(policy);
}

} // namespace emu

template <typename Derived, typename Input, typename Output, typename Operation>
Output inclusive_scan(execution_policy<Derived>& policy, Input first, Input last, Output result, Operation operation)
{
    emu::refuseFunctionPointers(operation);
    emu::scan<emu::ValueOf<Input>, true>(
        policy, emu::plain(first), last - first, emu::plain(result), emu::NoInitial{}, operation);
    return result + (last - first);
}

template <typename Derived, typename Input, typename Output, typename Initial, typename Operation>
Output inclusive_scan(
    execution_policy<Derived>& policy, Input first, Input last, Output result, Initial initial, Operation operation)
{
    emu::refuseFunctionPointers(operation);
    emu::scan<emu::Accumulator<Operation, Initial, emu::ValueOf<Input>>, true>(
        policy, emu::plain(first), last - first, emu::plain(result), initial, operation);
    return result + (last - first);
}

template <typename Derived, typename Input, typename Output, typename Initial, typename Operation>
Output exclusive_scan(
    execution_policy<Derived>& policy, Input first, Input last, Output result, Initial initial, Operation operation)
{
    emu::refuseFunctionPointers(operation);
    emu::scan<Initial, false>(policy, emu::plain(first), last - first, emu::plain(result), initial, operation);
    return result + (last - first);
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
