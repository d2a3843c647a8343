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
