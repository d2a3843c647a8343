// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/config.h"
#include "vector_types.h"

#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

// Division works in long double, whose range holds the squares of any double.
#define WARPDESK_EMU_COMPLEX(Complex, Real, suffix)                                         \
    WARPDESK_EMU_INLINE Complex make_##Complex(Real real, Real imaginary)                   \
    {                                                                                       \
        return {real, imaginary};                                                           \
    }                                                                                       \
    WARPDESK_EMU_INLINE Real cuCreal##suffix(Complex value)                                 \
    {                                                                                       \
        return value.x;                                                                     \
    }                                                                                       \
    WARPDESK_EMU_INLINE Real cuCimag##suffix(Complex value)                                 \
    {                                                                                       \
        return value.y;                                                                     \
    }                                                                                       \
    WARPDESK_EMU_INLINE Real cuCabs##suffix(Complex value)                                  \
    {                                                                                       \
        return hypot##suffix(value.x, value.y);                                             \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuConj##suffix(Complex value)                               \
    {                                                                                       \
        return {value.x, -value.y};                                                         \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuCadd##suffix(Complex left, Complex right)                 \
    {                                                                                       \
        return {left.x + right.x, left.y + right.y};                                        \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuCsub##suffix(Complex left, Complex right)                 \
    {                                                                                       \
        return {left.x - right.x, left.y - right.y};                                        \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuCmul##suffix(Complex left, Complex right)                 \
    {                                                                                       \
        return {left.x * right.x - left.y * right.y, left.x * right.y + left.y * right.x};  \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuCfma##suffix(Complex left, Complex right, Complex addend) \
    {                                                                                       \
        return cuCadd##suffix(cuCmul##suffix(left, right), addend);                         \
    }                                                                                       \
    WARPDESK_EMU_INLINE Complex cuCdiv##suffix(Complex dividend, Complex divisor)           \
    {                                                                                       \
        const long double real = divisor.x;                                                 \
        const long double imaginary = divisor.y;                                            \
        const long double squared = real * real + imaginary * imaginary;                    \
        return {static_cast<Real>((dividend.x * real + dividend.y * imaginary) / squared),  \
            static_cast<Real>((dividend.y * real - dividend.x * imaginary) / squared)};     \
    }

WARPDESK_EMU_COMPLEX(cuFloatComplex, float, f)
WARPDESK_EMU_COMPLEX(cuDoubleComplex, double, )
#undef WARPDESK_EMU_COMPLEX

WARPDESK_EMU_INLINE cuComplex make_cuComplex(float real, float imaginary)
{
    return {real, imaginary};
}

WARPDESK_EMU_INLINE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex value)
{
    return {value.x, value.y};
}

WARPDESK_EMU_INLINE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex value)
{
    return {static_cast<float>(value.x), static_cast<float>(value.y)};
}
