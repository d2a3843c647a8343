// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The algorithms that treat each element alone. Thrust builds the others of that kind from these.

#include <emu/thrust_launch.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived, typename Input, typename Size, typename Function>
Input for_each_n(execution_policy<Derived>& policy, Input first, Size count, Function function)
{
    emu::refuseFunctionPointers(function);
    emu::forEachIndex(policy, count, [in = emu::plain(first), function](emu::Index i) mutable {
        (void)function(thrust::raw_reference_cast(in[i]));
    });
    return first + count;
}

template <typename Derived, typename Input, typename Function>
Input for_each(execution_policy<Derived>& policy, Input first, Input last, Function function)
{
    return cuda_cub::for_each_n(policy, first, last - first, function);
}

namespace emu {

template <typename Output, typename Value>
struct Fill {
    WARPDESK_EMU_INLINE void operator()(Index i) { out[i] = value; }

    Output out;
    Value value;
};

} // namespace emu

template <typename Derived, typename Output, typename Size, typename Value>
Output fill_n(execution_policy<Derived>& policy, Output first, Size count, const Value& value)
{
    emu::forEachIndex(policy, count, emu::Fill<decltype(emu::plain(first)), Value>{emu::plain(first), value});
    return first + count;
}

template <typename Derived, typename Output, typename Value>
void fill(execution_policy<Derived>& policy, Output first, Output last, const Value& value)
{
    cuda_cub::fill_n(policy, first, last - first, value);
}

template <typename Derived, typename Output, typename Size, typename Generator>
Output generate_n(execution_policy<Derived>& policy, Output first, Size count, Generator generator)
{
    emu::refuseFunctionPointers(generator);
    emu::forEachIndex(
        policy, count, [out = emu::plain(first), generator](emu::Index i) mutable { out[i] = generator(); });
    return first + count;
}

template <typename Derived, typename Output, typename Generator>
void generate(execution_policy<Derived>& policy, Output first, Output last, Generator generator)
{
    cuda_cub::generate_n(policy, first, last - first, generator);
}

template <typename Derived, typename Output, typename Function>
void tabulate(execution_policy<Derived>& policy, Output first, Output last, Function function)
{
    emu::refuseFunctionPointers(function);
    emu::forEachIndex(policy, last - first, [out = emu::plain(first), function](emu::Index i) mutable {
        auto index = static_cast<thrust::detail::it_difference_t<Output>>(i);
        out[i] = function(index);
    });
}

template <typename Derived, typename Input, typename Output, typename Function>
Output transform(execution_policy<Derived>& policy, Input first, Input last, Output result, Function function)
{
    emu::refuseFunctionPointers(function);
    emu::forEachIndex(
        policy, last - first, [in = emu::plain(first), out = emu::plain(result), function](emu::Index i) mutable {
            out[i] = function(thrust::raw_reference_cast(in[i]));
        });
    return result + (last - first);
}

template <typename Derived, typename Left, typename Right, typename Output, typename Function>
Output transform(
    execution_policy<Derived>& policy, Left first, Left last, Right second, Output result, Function function)
{
    emu::refuseFunctionPointers(function);
    emu::forEachIndex(policy, last - first,
        [left = emu::plain(first), right = emu::plain(second), out = emu::plain(result), function](
            emu::Index i) mutable {
            out[i] = function(thrust::raw_reference_cast(left[i]), thrust::raw_reference_cast(right[i]));
        });
    return result + (last - first);
}

template <typename Derived, typename Input, typename Stencil, typename Output, typename Function, typename Predicate>
Output transform_if(execution_policy<Derived>& policy, Input first, Input last, Stencil stencil, Output result,
    Function function, Predicate predicate)
{
    emu::refuseFunctionPointers(function, predicate);
    emu::forEachIndex(policy, last - first,
        [in = emu::plain(first), tested = emu::plain(stencil), out = emu::plain(result), function, predicate](
            emu::Index i) mutable {
            if (predicate(thrust::raw_reference_cast(tested[i])))
                out[i] = function(thrust::raw_reference_cast(in[i]));
        });
    return result + (last - first);
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
