// SPDX-License-Identifier: MIT
#pragma once

#include "managed.cuh"

namespace transfers {

// Saying beforehand that the GPU will need it moves it all in large pieces, with no page faults.
void usePrefetched(const Byte* managed, Byte* gpu, std::size_t bytes)
{
    if (bench::deviceAttribute(cudaDevAttrConcurrentManagedAccess) == 0) // before Pascal, and on Windows and WSL
        throw bench::Unavailable({"card-lacks", {"cudaMemPrefetchAsync"}});
    int device = 0;
    CUDA_CHECK(cudaGetDevice(&device));
#if CUDART_VERSION >= 13000
    CUDA_CHECK(cudaMemPrefetchAsync(managed, bytes, cudaMemLocation{cudaMemLocationTypeDevice, device}, 0));
#else
    CUDA_CHECK(cudaMemPrefetchAsync(managed, bytes, device));
#endif
    useOnDemand(managed, gpu, bytes);
}

} // namespace transfers
