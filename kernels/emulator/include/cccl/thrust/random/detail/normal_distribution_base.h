// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Under nvcc, Thrust draws normal numbers by another method. This picks that one, so that sequences match a GPU's.

#include <cuda/std/cmath>
#include <thrust/pair.h>
#include <thrust/random/uniform_real_distribution.h>

#ifdef __CUDACC__
#pragma push_macro("_CCCL_HAS_CUDA_COMPILER")
#undef _CCCL_HAS_CUDA_COMPILER
#define _CCCL_HAS_CUDA_COMPILER() 1
#endif
#include_next <thrust/random/detail/normal_distribution_base.h>
#ifdef __CUDACC__
#pragma pop_macro("_CCCL_HAS_CUDA_COMPILER")
#endif
