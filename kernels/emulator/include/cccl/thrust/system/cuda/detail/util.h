// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// A policy's stream, and how errors become exceptions. Thrust's own headers and programs' policies use these names.

#include <thrust/system/cuda/config.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived>
struct execution_policy;

inline cudaStream_t default_stream()
{
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
    return cudaStreamPerThread;
#else
    return cudaStreamLegacy;
#endif
}

template <typename Derived>
cudaStream_t get_stream(execution_policy<Derived>&)
{
    return default_stream();
}

template <typename Derived>
cudaStream_t stream(execution_policy<Derived>& policy)
{
    return get_stream(static_cast<Derived&>(policy));
}

template <typename Derived>
bool must_perform_optional_stream_synchronization(execution_policy<Derived>&)
{
    return true;
}

template <typename Derived>
cudaError_t synchronize_stream(execution_policy<Derived>& policy)
{
    return cudaStreamSynchronize(cuda_cub::stream(policy));
}

template <typename Derived>
cudaError_t synchronize_optional(execution_policy<Derived>& policy)
{
    Derived& derived = static_cast<Derived&>(policy);
    return must_perform_optional_stream_synchronization(derived) ? synchronize_stream(derived) : cudaSuccess;
}

inline void throw_on_error(cudaError_t status, const char* message = "")
{
    // Thrust clears an earlier error and tells nobody, so the emulator must still report it.
    const cudaError_t cleared = cudaGetLastError();
    if (status != cudaSuccess)
        throw thrust::system_error(status, thrust::cuda_category(), message);
    (void)(cleared, warpdesk_emu::Discarded{"cudaGetLastError"});
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
