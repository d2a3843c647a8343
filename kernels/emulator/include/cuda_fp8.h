// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The 8-bit reals E4M3 and E5M2. They are for storage, and so have conversions but no arithmetic.

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include "cuda_bf16.h"

#include <type_traits>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

// clang-format off
inline __nv_fp8_storage_t __nv_cvt_double_to_fp8(double value, __nv_saturation_t saturation,
    __nv_fp8_interpretation_t format)
{
    const int digits = format == __NV_E4M3 ? 3 : 2, leastExponent = format == __NV_E4M3 ? -6 : -14;
    const int greatest = format == __NV_E4M3 ? 0x7E : 0x7B; // the next is NaN in one, and infinity in the other
    if (value != value)
        return 0x7F;
    const double size = __builtin_fmin(__builtin_fabs(value), 0x1p20);
    const int exponent = size < __builtin_ldexp(1, leastExponent) ? leastExponent : __builtin_ilogb(size);
    const int bits = ((exponent - leastExponent) << digits) + int(__builtin_rint(__builtin_ldexp(size,
        digits - exponent)));
    return (__builtin_signbit(value) ? 0x80 : 0) | (bits <= greatest ? bits : greatest + (saturation == __NV_NOSAT));
}

inline __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t bits, __nv_fp8_interpretation_t format)
{
    using warpdesk_emu::Binary16;
    if ((bits & 0x7F) > (format == __NV_E4M3 ? 0x7E : 0x7C))
        return {warpdesk_emu::narrowNan};
    if (format == __NV_E5M2)
        return {static_cast<unsigned short>(bits << 8)};
    return {Binary16::narrow(Binary16::widen((bits & 0x80) << 8 | (bits & 0x7F) << 7) * 256)};
}

inline __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t bits, __nv_fp8_interpretation_t format)
{
    return {__nv_cvt_fp8_to_halfraw(bits & 0xFF, format).x, __nv_cvt_fp8_to_halfraw(bits >> 8, format).x};
}

#define WARPDESK_EMU_TO_FP8(name, Source, Pair, widen, member) \
    WARPDESK_EMU_INLINE __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(Source value, __nv_saturation_t saturation, \
        __nv_fp8_interpretation_t format) \
    { return __nv_cvt_double_to_fp8(widen(value member), saturation, format); } \
    WARPDESK_EMU_TO_FP8X2(name, Pair, widen)
#define WARPDESK_EMU_TO_FP8X2(name, Pair, widen) \
    WARPDESK_EMU_INLINE __nv_fp8x2_storage_t __nv_cvt_##name##2_to_fp8x2(Pair pair, __nv_saturation_t saturation, \
        __nv_fp8_interpretation_t format) \
    { return __nv_cvt_double_to_fp8(widen(pair.x), saturation, format) \
        | __nv_cvt_double_to_fp8(widen(pair.y), saturation, format) << 8; }
WARPDESK_EMU_TO_FP8X2(double, double2, )
WARPDESK_EMU_TO_FP8(float, float, float2, , )
WARPDESK_EMU_TO_FP8(halfraw, __half_raw, __half2_raw, warpdesk_emu::Binary16::widen, .x)
WARPDESK_EMU_TO_FP8(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat162_raw, warpdesk_emu::Bfloat16::widen, .x)
#undef WARPDESK_EMU_TO_FP8
#undef WARPDESK_EMU_TO_FP8X2

#define WARPDESK_EMU_FP8_TYPES(One, Two, Four, format) \
    struct One { \
        __nv_fp8_storage_t __x; \
        One() = default; \
        template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>> \
        WARPDESK_EMU_INLINE explicit One(Number value) \
        : __x(__nv_cvt_double_to_fp8(value, __NV_SATFINITE, format)) { } \
        WARPDESK_EMU_INLINE explicit One(__half value) : One(__half2float(value)) { } \
        WARPDESK_EMU_INLINE explicit One(__nv_bfloat16 value) : One(__bfloat162float(value)) { } \
        WARPDESK_EMU_INLINE explicit operator __half() const { return __nv_cvt_fp8_to_halfraw(__x, format); } \
        WARPDESK_EMU_INLINE explicit operator float() const { return __half2float(operator __half()); } \
        WARPDESK_EMU_INLINE explicit operator double() const { return operator float(); } \
        WARPDESK_EMU_INLINE explicit operator __nv_bfloat16() const { return __float2bfloat16(operator float()); } \
        WARPDESK_EMU_INLINE explicit operator bool() const { return (__x & 0x7F) != 0; } \
        template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>> \
        WARPDESK_EMU_INLINE explicit operator Integer() const \
        { return warpdesk_emu::narrowToInteger<Integer>(operator float()); } \
    }; \
    struct Two { \
        __nv_fp8x2_storage_t __x; \
        Two() = default; \
        WARPDESK_EMU_INLINE explicit Two(double2 pair) : __x(One(pair.x).__x | One(pair.y).__x << 8) { } \
        WARPDESK_EMU_INLINE explicit Two(float2 pair) : Two(double2{pair.x, pair.y}) { } \
        WARPDESK_EMU_INLINE explicit Two(__half2 pair) : Two(__half22float2(pair)) { } \
        WARPDESK_EMU_INLINE explicit Two(__nv_bfloat162 pair) : Two(__bfloat1622float2(pair)) { } \
        WARPDESK_EMU_INLINE explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, format); } \
        WARPDESK_EMU_INLINE explicit operator float2() const { return __half22float2(operator __half2()); } \
    }; \
    struct Four { \
        __nv_fp8x4_storage_t __x; \
        Four() = default; \
        WARPDESK_EMU_INLINE explicit Four(__half2 low, __half2 high) \
        : __x(Two(low).__x | Two(high).__x * 0x10000U) { } \
        WARPDESK_EMU_INLINE explicit Four(__nv_bfloat162 low, __nv_bfloat162 high) \
            : __x(Two(low).__x | Two(high).__x * 0x10000U) { } \
        WARPDESK_EMU_INLINE explicit Four(float4 all) \
            : __x(Two(float2{all.x, all.y}).__x | Two(float2{all.z, all.w}).__x * 0x10000U) { } \
        WARPDESK_EMU_INLINE explicit operator float4() const \
        { \
            const float2 low = __half22float2(__nv_cvt_fp8x2_to_halfraw2(__x & 0xFFFF, format)); \
            const float2 high = __half22float2(__nv_cvt_fp8x2_to_halfraw2(__x >> 16, format)); \
            return {low.x, low.y, high.x, high.y}; \
        } \
    };
WARPDESK_EMU_FP8_TYPES(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, __NV_E4M3)
WARPDESK_EMU_FP8_TYPES(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, __NV_E5M2)
#undef WARPDESK_EMU_FP8_TYPES
// clang-format on
