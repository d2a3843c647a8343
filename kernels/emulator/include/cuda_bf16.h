// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include "cuda_fp16.h"

#define WARPDESK_EMU_REAL __nv_bfloat16
#define WARPDESK_EMU_PAIR __nv_bfloat162
#define WARPDESK_EMU_OTHER_REAL __half
#define WARPDESK_EMU_FORMAT warpdesk_emu::Bfloat16
#define WARPDESK_EMU_NAMED(before, after) before##bfloat16##after
#define WARPDESK_EMU_RAW(after) __nv_bfloat16##after
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define WARPDESK_EMU_CONVERTS 1
#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define WARPDESK_EMU_REAL_OPERATORS 1
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define WARPDESK_EMU_PAIR_OPERATORS 1
#endif
#include "emu/narrow_types.h"
// The types come first.
#include "emu/narrow_arithmetic.h"

WARPDESK_EMU_INLINE __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 value)
{
    return {value, value};
}

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7FFF)

#ifndef __CUDA_NO_HALF_CONVERSIONS__
inline __half::__half(__nv_bfloat16 value)
    : __x(Format::narrow(__bfloat162float(value)))
{
}
#endif

#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
inline __nv_bfloat16::__nv_bfloat16(__half value)
    : __x(Format::narrow(__half2float(value)))
{
}
#endif

#ifndef CUDA_NO_BFLOAT16
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
#endif
