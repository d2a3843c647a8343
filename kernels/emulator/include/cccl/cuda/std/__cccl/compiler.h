// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// This folder comes before NVIDIA's CCCL on the include path. With nvcc's macros hidden here, CCCL builds as it does
// for a host compiler: plain C++ that kernels can call, with no PTX and no algorithms for the device. The other headers
// in this folder supply what that leaves out.

#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __NVCC__
#undef __CUDACC__
#undef __CUDA_ARCH__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__CUDA_ARCH__")
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__NVCC__")

#define LIBCUDACXX_ENABLE_HOST_NVFP16
#define CCCL_DISABLE_NVFP8_SUPPORT
#define CCCL_DISABLE_NVTX
// These tell which lambdas the host may not call, and here it may call any.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
