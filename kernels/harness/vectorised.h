// SPDX-License-Identifier: MIT
#pragma once

// Compiles a function once per vector instruction set, and picks the best that the CPU has at start.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) && !defined(__CUDACC__)
#define WARPDESK_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
// The same with all that it calls, and with the instruction for std::fma, which is otherwise a slow library call.
#if __GNUC__ >= 12
#define WARPDESK_VECTORISED_FMA __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define WARPDESK_VECTORISED_FMA __attribute__((target_clones("avx512f", "fma", "default"), flatten))
#endif
#else
#define WARPDESK_VECTORISED
#define WARPDESK_VECTORISED_FMA
#endif

namespace bench {

// MinGW cannot make such clones, so there the choice is made at the call. It needs -Wa,-muse-unaligned-vector-move,
// since it does not align the stack for AVX. MSVC has neither way: give it /arch:AVX2.
#if defined(__MINGW64__) && defined(__x86_64__) && !defined(__CUDACC__)
template <typename Work>
__attribute__((target("avx2,fma"), flatten)) void withAvx2(const Work& work)
{
    work();
}

template <typename Work>
void withWideVectors(const Work& work)
{
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        withAvx2(work);
    else
        work();
}
#else
template <typename Work>
void withWideVectors(const Work& work)
{
    work();
}
#endif

} // namespace bench
