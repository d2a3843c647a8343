// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include "emu/narrow_formats.h"
#include "host_defines.h"
#include "vector_functions.h"

// The real header brings these with it, and programs count on that.
#include <cstring>
#include <utility>

struct __nv_bfloat16;

#define WARPDESK_EMU_REAL __half
#define WARPDESK_EMU_PAIR __half2
#define WARPDESK_EMU_OTHER_REAL __nv_bfloat16
#define WARPDESK_EMU_FORMAT warpdesk_emu::Binary16
#define WARPDESK_EMU_NAMED(before, after) before##half##after
#define WARPDESK_EMU_RAW(after) __half##after
#ifndef __CUDA_NO_HALF_CONVERSIONS__
#define WARPDESK_EMU_CONVERTS 1
#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
#define WARPDESK_EMU_REAL_OPERATORS 1
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
#define WARPDESK_EMU_PAIR_OPERATORS 1
#endif
#include "emu/narrow_types.h"
// The types come first.
#include "emu/narrow_arithmetic.h"

WARPDESK_EMU_INLINE __half2 __half2half2(__half value)
{
    return {value, value};
}

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_ONE_FP16 __ushort_as_half(0x3C00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define CUDART_INF_FP16 __ushort_as_half(0x7C00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7FFF)

#ifndef CUDA_NO_HALF
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
#endif
