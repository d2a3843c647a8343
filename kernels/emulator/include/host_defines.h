// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#ifdef __CUDACC__
// These survive preprocessing, for the driver to act on.
#define __global__ __global__
#define __device__ __device__
#define __host__ __host__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__
#define __launch_bounds__(...) __launch_bounds__(__VA_ARGS__)
#else
#define __global__
#define __device__
#define __host__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

#define __forceinline__ inline
#define __inline_hint__
#define __grid_constant__
#define __maxnreg__(count)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __local_maxnreg__(count)
#define __no_return__ __attribute__((noreturn))
#define __nv_pure__
#define __device_builtin__
#define __cudart_builtin__
#define CUDARTAPI
