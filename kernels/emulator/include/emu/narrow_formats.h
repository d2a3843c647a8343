// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The two 16-bit floating-point formats, as bits. Each widens to a float exactly, and narrows from one to the nearest
// even. Every other rounding is built on those two.

#include "config.h"

namespace warpdesk_emu {

constexpr unsigned short narrowNan = 0x7FFF; // the only one that a GPU makes

struct Binary16 {
    static constexpr unsigned short infinity = 0x7C00;
    static constexpr unsigned short one = 0x3C00;

    static WARPDESK_EMU_INLINE float widen(unsigned short bits)
    {
        const unsigned magnitude = bits & 0x7FFFU;
        const unsigned sign = (bits & 0x8000U) << 16;
        if (__builtin_expect(magnitude - 0x400U < infinity - 0x400U, 1))
            return __builtin_bit_cast(float, sign | ((magnitude << 13) + 0x38000000U));
        if (magnitude < 0x400U)
            return __builtin_bit_cast(
                float, sign | __builtin_bit_cast(unsigned, static_cast<float>(static_cast<int>(magnitude)) * 0x1p-24F));
        return __builtin_bit_cast(float, magnitude == infinity ? sign | 0x7F800000U : 0x7FFFFFFFU);
    }

    static WARPDESK_EMU_INLINE unsigned short narrow(float value)
    {
        const unsigned magnitude = __builtin_bit_cast(unsigned, value) & 0x7FFFFFFFU;
        const unsigned sign = __builtin_bit_cast(unsigned, value) >> 16 & 0x8000U;
        if (__builtin_expect(magnitude - 0x38800000U < 0x0F000000U, 1))
            return sign | (magnitude - 0x38000000U + 0xFFFU + (magnitude >> 13 & 1U)) >> 13;
        if (magnitude < 0x38800000U) // beside a half, a float's last place is worth the least subnormal
            return sign | (__builtin_bit_cast(unsigned, __builtin_fabsf(value) + 0.5F) - 0x3F000000U);
        return magnitude > 0x7F800000U ? narrowNan : sign | infinity;
    }
};

struct Bfloat16 {
    static constexpr unsigned short infinity = 0x7F80;
    static constexpr unsigned short one = 0x3F80;

    static WARPDESK_EMU_INLINE float widen(unsigned short bits)
    {
        return __builtin_bit_cast(float, static_cast<unsigned>(bits) << 16);
    }

    static WARPDESK_EMU_INLINE unsigned short narrow(float value)
    {
        const unsigned bits = __builtin_bit_cast(unsigned, value);
        return (bits & 0x7FFFFFFFU) > 0x7F800000U ? narrowNan : (bits + 0x7FFFU + (bits >> 16 & 1U)) >> 16;
    }
};

// Rounds to odd: an inexact result has its last bit set. Narrowing it further, in any mode, is then as good as rounding
// the source once.
WARPDESK_EMU_INLINE float oddFloat(double value)
{
    const auto nearest = static_cast<float>(value);
    const unsigned towardZero
        = __builtin_bit_cast(unsigned, nearest) - (__builtin_fabs(nearest) > __builtin_fabs(value));
    return __builtin_bit_cast(float, towardZero | (nearest != value));
}

WARPDESK_EMU_INLINE float oddFloat(float value)
{
    return value;
}

template <typename Integer>
WARPDESK_EMU_INLINE float oddFloat(Integer value)
{
    if constexpr (sizeof value == 8)
        if (__builtin_fabs(static_cast<double>(value)) >= 0x1p53)
            value = (value & ~Integer(0x7FF)) | ((value & 0x7FF) != 0 ? 0x800 : 0);
    return oddFloat(static_cast<double>(value));
}

// Rounds up, down or toward zero, according to which signs move away from zero.
template <typename Format>
WARPDESK_EMU_INLINE unsigned short narrowDirected(float value, bool positiveGrows, bool negativeGrows)
{
    const unsigned short nearest = Format::narrow(value);
    const float size = __builtin_fabsf(Format::widen(nearest));
    if (value < 0 ? negativeGrows : positiveGrows)
        return nearest + (size < __builtin_fabsf(value));
    return nearest - (size > __builtin_fabsf(value));
}

// A multiply-add of narrow values, rounded to odd. The product is exact in a double. It may be a tie, which even an
// addend too small to change the double must break.
WARPDESK_EMU_INLINE float oddMultiplyAdd(double left, double right, double addend)
{
    const double product = left * right;
    const double sum = product + addend;
    if (__builtin_expect(sum == product && addend != 0, 0))
        return oddFloat(product * ((addend < 0) == (product < 0) ? 1 + 0x1p-40 : 1 - 0x1p-40));
    return oddFloat(sum);
}

// Truncates and saturates, as a GPU does where C++ leaves the result undefined.
template <typename Integer>
WARPDESK_EMU_INLINE Integer narrowToInteger(float value)
{
    constexpr unsigned long long topBit = 1ULL << (8 * sizeof(Integer) - 1);
    constexpr Integer lowest = Integer(-1) < 0 ? static_cast<Integer>(topBit) : 0;
    constexpr auto highest = static_cast<Integer>(~lowest);
    if (value != value)
        return sizeof(Integer) == 8 ? static_cast<Integer>(topBit) : 0;
    if (value <= static_cast<float>(lowest))
        return lowest;
    return value >= static_cast<float>(highest) ? highest : static_cast<Integer>(value);
}

// For one value or a pair, and gives the old bits. It is out of line, like every atomic.
template <typename Format, typename Bits>
Bits atomicAddNarrow(Bits* address, Bits operand);

} // namespace warpdesk_emu
