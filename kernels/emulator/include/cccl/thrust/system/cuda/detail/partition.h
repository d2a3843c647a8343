// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Thrust promises no order within a part. A GPU keeps the first part's and reverses the second's, and so does this.

#include <emu/thrust_launch.h>
#include <thrust/reverse.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived, typename Iterator, typename Predicate>
Iterator partition(execution_policy<Derived>& policy, Iterator first, Iterator last, Predicate predicate)
{
    const Iterator middle = thrust::stable_partition(policy, first, last, predicate);
    thrust::reverse(policy, middle, last);
    return middle;
}

template <typename Derived, typename Iterator, typename Stencil, typename Predicate>
Iterator partition(
    execution_policy<Derived>& policy, Iterator first, Iterator last, Stencil stencil, Predicate predicate)
{
    const Iterator middle = thrust::stable_partition(policy, first, last, stencil, predicate);
    thrust::reverse(policy, middle, last);
    return middle;
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
