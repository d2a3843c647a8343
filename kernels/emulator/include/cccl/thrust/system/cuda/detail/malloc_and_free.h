// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/system/cuda/detail/execution_policy.h>
#include <thrust/system/cuda/detail/util.h>
#include <thrust/system/detail/bad_alloc.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived>
void* malloc(execution_policy<Derived>&, std::size_t bytes)
{
    if (warpdesk_emu::isOnDevice)
        return std::malloc(bytes);
    void* memory = nullptr;
    if (const cudaError_t status = cudaMalloc(&memory, bytes); status != cudaSuccess) {
        cudaGetLastError();
        throw thrust::system::detail::bad_alloc(thrust::cuda_category().message(status));
    }
    return memory;
}

template <typename Derived, typename Pointer>
void free(execution_policy<Derived>&, Pointer memory)
{
    if (warpdesk_emu::isOnDevice)
        std::free(thrust::raw_pointer_cast(memory));
    else
        throw_on_error(cudaFree(thrust::raw_pointer_cast(memory)), "device free failed");
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
