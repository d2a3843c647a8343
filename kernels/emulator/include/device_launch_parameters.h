// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "vector_types.h"

// Kept even where a file does not use them, so that gdb can print them.
__attribute__((used)) inline thread_local uint3 threadIdx{};
__attribute__((used)) inline thread_local uint3 blockIdx{};
__attribute__((used)) inline thread_local dim3 blockDim{};
__attribute__((used)) inline thread_local dim3 gridDim{};
inline constexpr int warpSize = 32;
