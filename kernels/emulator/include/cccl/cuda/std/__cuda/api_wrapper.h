// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// For a host compiler, CCCL would leave its calls to the runtime out.

#include <cuda/std/__exception/cuda_error.h>

#pragma push_macro("_CCCL_HAS_CUDA_COMPILER")
#undef _CCCL_HAS_CUDA_COMPILER
#define _CCCL_HAS_CUDA_COMPILER() 1
#include_next <cuda/std/__cuda/api_wrapper.h>
#pragma pop_macro("_CCCL_HAS_CUDA_COMPILER")
