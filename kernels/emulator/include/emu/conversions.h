// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Reinterpreting bits, and converting reals to integers. Conversions to reals are in rounding.h.

#include "emu/config.h"

#include <type_traits>

namespace warpdesk_emu {

// Converts a whole number as a GPU does, where C++ leaves the result undefined.
template <typename Integer, typename Real>
WARPDESK_EMU_INLINE Integer saturateTo(Real whole)
{
    using Bits = std::make_unsigned_t<Integer>;
    constexpr Bits topBit = Bits(1) << (8 * sizeof(Bits) - 1);
    constexpr Integer lowest = std::is_signed_v<Integer> ? static_cast<Integer>(topBit) : 0;
    constexpr Integer highest = ~lowest;

    if (__builtin_isnan(whole))
        return sizeof(Real) == 4 && sizeof(Integer) == 4 ? 0 : static_cast<Integer>(topBit);
    if (whole <= static_cast<Real>(lowest))
        return lowest;
    return whole >= static_cast<Real>(highest) ? highest : static_cast<Integer>(whole);
}

} // namespace warpdesk_emu

#define WARPDESK_EMU_TO_INTEGER(name, Real, Integer, toWhole)     \
    WARPDESK_EMU_INLINE Integer name(Real value)                  \
    {                                                             \
        return warpdesk_emu::saturateTo<Integer>(toWhole(value)); \
    }

#define WARPDESK_EMU_TO_INTEGERS(Real, suffix, target, Integer)                               \
    WARPDESK_EMU_TO_INTEGER(__##Real##2##target##_rn, Real, Integer, __builtin_rint##suffix)  \
    WARPDESK_EMU_TO_INTEGER(__##Real##2##target##_rz, Real, Integer, __builtin_trunc##suffix) \
    WARPDESK_EMU_TO_INTEGER(__##Real##2##target##_ru, Real, Integer, __builtin_ceil##suffix)  \
    WARPDESK_EMU_TO_INTEGER(__##Real##2##target##_rd, Real, Integer, __builtin_floor##suffix)

#define WARPDESK_EMU_REINTERPRET(name, Source, Target) \
    WARPDESK_EMU_INLINE Target name(Source value)      \
    {                                                  \
        return __builtin_bit_cast(Target, value);      \
    }

WARPDESK_EMU_TO_INTEGERS(float, f, int, int)
WARPDESK_EMU_TO_INTEGERS(float, f, uint, unsigned)
WARPDESK_EMU_TO_INTEGERS(float, f, ll, long long)
WARPDESK_EMU_TO_INTEGERS(float, f, ull, unsigned long long)
WARPDESK_EMU_TO_INTEGERS(double, , int, int)
WARPDESK_EMU_TO_INTEGERS(double, , uint, unsigned)
WARPDESK_EMU_TO_INTEGERS(double, , ll, long long)
WARPDESK_EMU_TO_INTEGERS(double, , ull, unsigned long long)

WARPDESK_EMU_REINTERPRET(__float_as_int, float, int)
WARPDESK_EMU_REINTERPRET(__float_as_uint, float, unsigned)
WARPDESK_EMU_REINTERPRET(__int_as_float, int, float)
WARPDESK_EMU_REINTERPRET(__uint_as_float, unsigned, float)
WARPDESK_EMU_REINTERPRET(__double_as_longlong, double, long long)
WARPDESK_EMU_REINTERPRET(__longlong_as_double, long long, double)

#undef WARPDESK_EMU_TO_INTEGER
#undef WARPDESK_EMU_TO_INTEGERS
#undef WARPDESK_EMU_REINTERPRET

WARPDESK_EMU_INLINE int __double2hiint(double value)
{
    return static_cast<int>(__double_as_longlong(value) >> 32);
}

WARPDESK_EMU_INLINE int __double2loint(double value)
{
    return static_cast<int>(__double_as_longlong(value));
}

WARPDESK_EMU_INLINE double __hiloint2double(int high, int low)
{
    return __longlong_as_double(high * 0x100000000LL + static_cast<unsigned>(low));
}
