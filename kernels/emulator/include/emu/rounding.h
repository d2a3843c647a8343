// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Arithmetic in a named rounding mode: __fadd_rn, __dmul_rd, __fmaf_rz and the rest.

#include "emu/config.h"
#include "vector_types.h"

#include <fenv.h>

namespace warpdesk_emu {

// Keeps the optimiser from folding a value, fusing it into a multiply-add or moving it across a change of mode.
template <typename Real>
WARPDESK_EMU_INLINE void pinValue(Real& value)
{
    __asm__ __volatile__("" : "+m"(value) : : "memory");
}

// Sets the processor's rounding mode for its lifetime. Operands and result must pass through it.
template <int mode>
class RoundingScope {
public:
    WARPDESK_EMU_INLINE RoundingScope()
    {
        if constexpr (mode != FE_TONEAREST) {
            m_previous = fegetround();
            fesetround(mode);
        }
    }
    WARPDESK_EMU_INLINE ~RoundingScope()
    {
        if constexpr (mode != FE_TONEAREST)
            fesetround(m_previous);
    }

    template <typename Real>
    WARPDESK_EMU_INLINE Real operator()(Real value) const
    {
        pinValue(value);
        return value;
    }

private:
    int m_previous = FE_TONEAREST;
};

} // namespace warpdesk_emu

#define WARPDESK_EMU_ROUNDED(Real, name, parameters, mode, expression) \
    WARPDESK_EMU_INLINE Real name parameters                           \
    {                                                                  \
        const warpdesk_emu::RoundingScope<mode> held;                  \
        return held(expression);                                       \
    }

#define WARPDESK_EMU_ROUNDED_ARITHMETIC(Real, letter, suffix, rounding, mode)                                        \
    WARPDESK_EMU_ROUNDED(Real, __##letter##add_##rounding, (Real left, Real right), mode, held(left) + held(right))  \
    WARPDESK_EMU_ROUNDED(Real, __##letter##sub_##rounding, (Real left, Real right), mode, held(left) - held(right))  \
    WARPDESK_EMU_ROUNDED(Real, __##letter##mul_##rounding, (Real left, Real right), mode, held(left) * held(right))  \
    WARPDESK_EMU_ROUNDED(Real, __##letter##div_##rounding, (Real left, Real right), mode, held(left) / held(right))  \
    WARPDESK_EMU_ROUNDED(Real, __##letter##rcp_##rounding, (Real value), mode, 1 / held(value))                      \
    WARPDESK_EMU_ROUNDED(Real, __##letter##sqrt_##rounding, (Real value), mode, __builtin_sqrt##suffix(held(value))) \
    WARPDESK_EMU_ROUNDED(Real, __fma##suffix##_##rounding, (Real left, Real right, Real addend), mode,               \
        __builtin_fma##suffix(held(left), held(right), held(addend)))

// long double holds every source exactly, so the value is rounded once.
#define WARPDESK_EMU_ROUNDED_CONVERSION(name, Source, Real, mode) \
    WARPDESK_EMU_ROUNDED(Real, name, (Source value), mode, static_cast<Real>(held(static_cast<long double>(value))))

#define WARPDESK_EMU_ROUNDING_MODE(rounding, mode)                                                           \
    WARPDESK_EMU_ROUNDED_ARITHMETIC(float, f, f, rounding, mode)                                             \
    WARPDESK_EMU_ROUNDED_ARITHMETIC(double, d, , rounding, mode)                                             \
    WARPDESK_EMU_ROUNDED_CONVERSION(__double2float_##rounding, double, float, mode)                          \
    WARPDESK_EMU_ROUNDED_CONVERSION(__int2float_##rounding, int, float, mode)                                \
    WARPDESK_EMU_ROUNDED_CONVERSION(__uint2float_##rounding, unsigned, float, mode)                          \
    WARPDESK_EMU_ROUNDED_CONVERSION(__ll2float_##rounding, long long, float, mode)                           \
    WARPDESK_EMU_ROUNDED_CONVERSION(__ull2float_##rounding, unsigned long long, float, mode)                 \
    WARPDESK_EMU_ROUNDED_CONVERSION(__ll2double_##rounding, long long, double, mode)                         \
    WARPDESK_EMU_ROUNDED_CONVERSION(__ull2double_##rounding, unsigned long long, double, mode)               \
    WARPDESK_EMU_INLINE float __fmaf_ieee_##rounding(float left, float right, float addend)                  \
    {                                                                                                        \
        return __fmaf_##rounding(left, right, addend);                                                       \
    }                                                                                                        \
    WARPDESK_EMU_INLINE float2 __fadd2_##rounding(float2 left, float2 right)                                 \
    {                                                                                                        \
        return {__fadd_##rounding(left.x, right.x), __fadd_##rounding(left.y, right.y)};                     \
    }                                                                                                        \
    WARPDESK_EMU_INLINE float2 __fmul2_##rounding(float2 left, float2 right)                                 \
    {                                                                                                        \
        return {__fmul_##rounding(left.x, right.x), __fmul_##rounding(left.y, right.y)};                     \
    }                                                                                                        \
    WARPDESK_EMU_INLINE float2 __ffma2_##rounding(float2 left, float2 right, float2 addend)                  \
    {                                                                                                        \
        return {__fmaf_##rounding(left.x, right.x, addend.x), __fmaf_##rounding(left.y, right.y, addend.y)}; \
    }

WARPDESK_EMU_ROUNDING_MODE(rn, FE_TONEAREST)
WARPDESK_EMU_ROUNDING_MODE(rz, FE_TOWARDZERO)
WARPDESK_EMU_ROUNDING_MODE(ru, FE_UPWARD)
WARPDESK_EMU_ROUNDING_MODE(rd, FE_DOWNWARD)

#undef WARPDESK_EMU_ROUNDED
#undef WARPDESK_EMU_ROUNDED_ARITHMETIC
#undef WARPDESK_EMU_ROUNDED_CONVERSION
#undef WARPDESK_EMU_ROUNDING_MODE

WARPDESK_EMU_INLINE double __int2double_rn(int value)
{
    return value;
}

WARPDESK_EMU_INLINE double __uint2double_rn(unsigned value)
{
    return value;
}

WARPDESK_EMU_INLINE float __frsqrt_rn(float value)
{
    return static_cast<float>(1 / __builtin_sqrt(value));
}
