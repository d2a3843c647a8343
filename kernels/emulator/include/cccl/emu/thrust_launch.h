// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// How Thrust's algorithms become the emulator's kernels. Called from within a kernel, they run in the calling thread.

#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/system/cuda/detail/execution_policy.h>
#include <thrust/system/cuda/detail/util.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub::emu {

using Index = long long;

template <typename Iterator>
using ValueOf = thrust::detail::it_value_t<Iterator>;

// A plain pointer, where one will do: it compiles faster than Thrust's iterators, and is checked many times faster.
template <typename Iterator>
auto plain(Iterator iterator)
{
    if constexpr (thrust::is_contiguous_iterator<Iterator>::value && !std::is_pointer_v<Iterator>)
        return thrust::raw_pointer_cast(&*iterator);
    else
        return iterator;
}

// Here such a call would work, and on a GPU it crashes.
template <typename... Functors>
WARPDESK_EMU_INLINE void refuseFunctionPointers(const Functors&...)
{
    if constexpr ((std::is_pointer_v<Functors> || ...))
        if (!warpdesk_emu::isOnDevice)
            warpdesk_emu::refuse("giving a function's address to a Thrust algorithm on the device. On a GPU the host's "
                                 "address of a function is of no use either: pass a lambda or a function object");
}

template <typename Work>
__attribute__((cold, noinline)) void runInThisThread(Work work, Index count)
{
    for (Index index = 0; index < count; ++index)
        work(index);
}

#ifdef __CUDACC__
template <typename Work>
__global__ void runEach(Work work, Index count)
{
    const Index index = Index{blockIdx.x} * blockDim.x + threadIdx.x;
    if (index < count)
        work(index);
}
#endif

// Queues work(0) to work(count - 1), each in its own thread.
template <typename Work>
void launch(cudaStream_t stream, Index count, unsigned threads, const Work& work)
{
    if (warpdesk_emu::isOnDevice)
        return emu::runInThisThread(work, count);
    if (count <= 0)
        return;
#ifdef __CUDACC__
    emu::runEach<<<static_cast<unsigned>((count - 1) / threads + 1), threads, 0, stream>>>(work, count);
    throw_on_error(cudaPeekAtLastError(), "parallel_for failed");
#else
    static_assert(sizeof(Work) == 0, "Thrust's device algorithms need a .cu file: rename this one, or pass -x cu");
#endif
}

template <typename Derived>
void finish(execution_policy<Derived>& policy)
{
    if (!warpdesk_emu::isOnDevice)
        throw_on_error(cuda_cub::synchronize_optional(policy), "parallel_for: failed to synchronize");
}

template <typename Derived, typename Work>
void forEachIndex(execution_policy<Derived>& policy, Index count, const Work& work)
{
    if (count <= 0)
        return;
    emu::launch(cuda_cub::stream(policy), count, 256, work);
    emu::finish(policy);
}

inline void copyAndWait(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream)
{
    const cudaError_t status = cudaMemcpyAsync(to, from, bytes, kind, stream);
    const cudaError_t waited = cudaStreamSynchronize(stream);
    throw_on_error(status != cudaSuccess ? status : waited,
        kind == cudaMemcpyHostToDevice ? "copy to the device failed" : "copy from the device failed");
}

// Waits for a value in device memory.
template <typename Value>
Value fetch(cudaStream_t stream, const Value* value)
{
    if (warpdesk_emu::isOnDevice)
        return *value;
    alignas(Value) unsigned char bytes[sizeof(Value)];
    emu::copyAndWait(bytes, value, sizeof bytes, cudaMemcpyDeviceToHost, stream);
    return *reinterpret_cast<Value*>(bytes);
}

template <typename Value, typename From>
WARPDESK_EMU_INLINE void construct(Value* place, From&& from)
{
    ::new (static_cast<void*>(place)) Value(static_cast<From&&>(from));
}

} // namespace cuda_cub::emu
THRUST_NAMESPACE_END
