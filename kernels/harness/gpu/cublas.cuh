// SPDX-License-Identifier: MIT
#pragma once

#include "harness/peer_library.h"

#include <cuda_runtime.h>
#ifdef __WARPDESK_EMULATOR__
#include <emu/find_cublas.h>
#endif

// cuBLAS, loaded at run time, or the emulator's own. Its types are spelled out here, since a small toolkit has no
// cuBLAS headers.
namespace bench::cublas {

using Handle = void*;
enum Operation : int { AsItIs = 0, Transposed = 1 };

#ifndef __WARPDESK_EMULATOR__
inline const PeerLibrary& library()
{
    // That of this toolkit first, which the driver is known to run.
    static const std::string own = std::to_string(CUDART_VERSION / 1000);
    static const PeerLibrary loaded = loadLargeLibrary("cuBLAS",
        {"libcublas.so." + own, "libcublas.so.12", "libcublas.so.13", "cublas64_" + own + ".dll", "cublas64_12.dll",
            "cublas64_13.dll"});
    return loaded;
}
#endif

template <typename Function>
Function* find(const char* symbol)
{
#ifdef __WARPDESK_EMULATOR__
    if (void* address = warpdesk_emu::findCublasFunction(symbol))
        return reinterpret_cast<Function*>(address);
    skipUnderEmulator(symbol);
#else
    return library().find<Function>(symbol);
#endif
}

// On the default stream, and in plain FP32: cuBLAS uses TF32 only when it is asked to.
inline Handle handle()
{
    static const Handle shared = [] {
        Handle made = nullptr;
        checkLibraryCall(find<int(Handle*)>("cublasCreate_v2")(&made), "cublasCreate");
        return made;
    }();
    return shared;
}

// The arguments must have exactly the types that the function takes after its handle.
template <typename... Arguments>
void call(const char* function, Arguments... arguments)
{
    checkLibraryCall(find<int(Handle, Arguments...)>(function)(handle(), arguments...), function);
}

// c = a × b, for an m × k and a k × n matrix on the GPU, all stored row by row. cuBLAS stores matrices column by
// column, so it is asked for b × a.
inline void multiply(const float* a, const float* b, float* c, int m, int n, int k)
{
    const float one = 1, zero = 0;
    call("cublasSgemm_v2", AsItIs, AsItIs, n, m, k, &one, b, n, a, k, &zero, c, n);
}

} // namespace bench::cublas
