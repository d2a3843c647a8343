// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// What a reference to device memory does, on the host and in a kernel.

#include <thrust/system/cuda/detail/copy.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived, typename Pointer>
emu::ValueOf<Pointer> get_value(execution_policy<Derived>& policy, Pointer pointer)
{
    if (warpdesk_emu::isOnDevice)
        return *thrust::raw_pointer_cast(pointer);
    return emu::fetch(cuda_cub::stream(policy), thrust::raw_pointer_cast(pointer));
}

template <typename Derived, typename To, typename From>
void assign_value(execution_policy<Derived>& policy, To to, From from)
{
    if (warpdesk_emu::isOnDevice)
        *thrust::raw_pointer_cast(to) = *thrust::raw_pointer_cast(from);
    else
        emu::copyWithin(policy, thrust::raw_pointer_cast(from), 1, thrust::raw_pointer_cast(to));
}

template <typename ToSystem, typename FromSystem, typename To, typename From>
void assign_value(cross_system<ToSystem, FromSystem>& systems, To to, From from)
{
    if (warpdesk_emu::isOnDevice)
        *thrust::raw_pointer_cast(to) = *thrust::raw_pointer_cast(from);
    else
        cuda_cub::copy_n(systems.rotate(), thrust::raw_pointer_cast(from), 1, thrust::raw_pointer_cast(to));
}

template <typename Derived, typename Left, typename Right>
void iter_swap(execution_policy<Derived>& policy, Left left, Right right)
{
    emu::forEachIndex(policy, 1, [a = thrust::raw_pointer_cast(left), b = thrust::raw_pointer_cast(right)](emu::Index) {
        using ::cuda::std::swap;
        swap(*a, *b);
    });
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
