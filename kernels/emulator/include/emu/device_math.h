// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// CUDA's maths beyond the C library's. glibc declares some of these names (__expf always, sinpi from 2.41, rsqrt
// later), so every definition is noexcept, to agree with such a declaration where there is one.

#include "emu/config.h"
#include "emu/min_max.h"
#include "emu/rounding.h"
#include "emu/special_functions.h"

// In C++ these two also put the float overloads of abs, isnan, sqrt and the like in the global namespace.
#include <math.h>
#include <stdlib.h>

#define WARPDESK_EMU_UNARY(name, expression)                         \
    WARPDESK_EMU_INLINE double name(double value) noexcept           \
    {                                                                \
        return static_cast<double>(expression);                      \
    }                                                                \
    WARPDESK_EMU_INLINE float name##f(float value) noexcept          \
    {                                                                \
        return static_cast<float>(name(static_cast<double>(value))); \
    }                                                                \
    WARPDESK_EMU_INLINE float name(float value) noexcept             \
    {                                                                \
        return name##f(value);                                       \
    }

WARPDESK_EMU_UNARY(rsqrt, 1 / sqrt(value))
WARPDESK_EMU_UNARY(rcbrt, 1 / cbrtl(value))
WARPDESK_EMU_UNARY(sinpi, warpdesk_emu::sinOfHalfTurns(value))
WARPDESK_EMU_UNARY(cospi, warpdesk_emu::cosOfHalfTurns(value))
WARPDESK_EMU_UNARY(erfinv, warpdesk_emu::inverseErf(value))
WARPDESK_EMU_UNARY(erfcinv, warpdesk_emu::inverseErfc(value))
WARPDESK_EMU_UNARY(erfcx, warpdesk_emu::scaledErfc(value))
WARPDESK_EMU_UNARY(normcdf, erfcl(-warpdesk_emu::rootTwo / 2 * value) / 2)
WARPDESK_EMU_UNARY(normcdfinv, 0 - warpdesk_emu::rootTwo * warpdesk_emu::inverseErfc(2 * value))
WARPDESK_EMU_UNARY(cyl_bessel_i0, warpdesk_emu::besselI(0, value))
WARPDESK_EMU_UNARY(cyl_bessel_i1, warpdesk_emu::besselI(1, value))
#ifdef _WIN32
WARPDESK_EMU_UNARY(exp10, powl(10, value))
#endif
#undef WARPDESK_EMU_UNARY

#define WARPDESK_EMU_NORMS(Real, suffix, prefix, finish)                                       \
    WARPDESK_EMU_INLINE Real prefix##norm3d##suffix(Real x, Real y, Real z) noexcept           \
    {                                                                                          \
        return static_cast<Real>(finish hypotl(hypotl(x, y), z));                              \
    }                                                                                          \
    WARPDESK_EMU_INLINE Real prefix##norm4d##suffix(Real x, Real y, Real z, Real w) noexcept   \
    {                                                                                          \
        return static_cast<Real>(finish hypotl(hypotl(x, y), hypotl(z, w)));                   \
    }                                                                                          \
    WARPDESK_EMU_INLINE Real prefix##norm##suffix(int count, const Real* coordinates) noexcept \
    {                                                                                          \
        long double length = 0;                                                                \
        for (int index = 0; index < count; ++index)                                            \
            length = hypotl(length, coordinates[index]);                                       \
        return static_cast<Real>(finish length);                                               \
    }

#define WARPDESK_EMU_MATHS(Real, suffix)                                                         \
    WARPDESK_EMU_NORMS(Real, suffix, , )                                                         \
    WARPDESK_EMU_NORMS(Real, suffix, r, 1 /)                                                     \
    WARPDESK_EMU_INLINE Real rhypot##suffix(Real x, Real y) noexcept                             \
    {                                                                                            \
        return static_cast<Real>(1 / hypotl(x, y));                                              \
    }                                                                                            \
    WARPDESK_EMU_INLINE Real fdivide##suffix(Real dividend, Real divisor) noexcept               \
    {                                                                                            \
        return dividend / divisor;                                                               \
    }                                                                                            \
    WARPDESK_EMU_INLINE void sincospi##suffix(Real halfTurns, Real* sine, Real* cosine) noexcept \
    {                                                                                            \
        *sine = sinpi(halfTurns);                                                                \
        *cosine = cospi(halfTurns);                                                              \
    }
WARPDESK_EMU_MATHS(float, f)
WARPDESK_EMU_MATHS(double, )
#undef WARPDESK_EMU_MATHS
#undef WARPDESK_EMU_NORMS

// The C library has these, but EmuDebug would not see its stores and would take the results for unwritten.
#define WARPDESK_EMU_OVERLAYS(Real, suffix)                                                       \
    WARPDESK_EMU_OVERLAY void sincos##suffix(Real angle, Real* sine, Real* cosine) noexcept       \
    {                                                                                             \
        *sine = sin(angle);                                                                       \
        *cosine = cos(angle);                                                                     \
    }                                                                                             \
    WARPDESK_EMU_OVERLAY Real modf##suffix(Real value, Real* whole) noexcept                      \
    {                                                                                             \
        *whole = trunc(value);                                                                    \
        return copysign(isinf(value) ? Real(0) : value - trunc(value), value);                    \
    }                                                                                             \
    WARPDESK_EMU_OVERLAY Real frexp##suffix(Real value, int* exponent) noexcept                   \
    {                                                                                             \
        int found = 0;                                                                            \
        const long double fraction = frexpl(value, &found);                                       \
        *exponent = found;                                                                        \
        return static_cast<Real>(fraction);                                                       \
    }                                                                                             \
    WARPDESK_EMU_OVERLAY Real remquo##suffix(Real dividend, Real divisor, int* quotient) noexcept \
    {                                                                                             \
        int found = 0;                                                                            \
        const long double rest = remquol(dividend, divisor, &found);                              \
        *quotient = found;                                                                        \
        return static_cast<Real>(rest);                                                           \
    }

// Used only for inlining: the function's address is still the C library's.
#define WARPDESK_EMU_OVERLAY extern WARPDESK_EMU_INLINE __attribute__((__gnu_inline__))

#ifndef _WIN32 // which has no EmuDebug, and inline definitions of its own
WARPDESK_EMU_OVERLAYS(float, f)
WARPDESK_EMU_OVERLAYS(double, )
#endif
#undef WARPDESK_EMU_OVERLAY
#undef WARPDESK_EMU_OVERLAYS

WARPDESK_EMU_INLINE void sincos(float angle, float* sine, float* cosine) noexcept
{
    sincosf(angle, sine, cosine);
}

WARPDESK_EMU_INLINE void sincospi(float halfTurns, float* sine, float* cosine) noexcept
{
    sincospif(halfTurns, sine, cosine);
}

// The fast functions are computed accurately, which is within their error bounds, but keep their special cases.

#define WARPDESK_EMU_FAST(name)                              \
    WARPDESK_EMU_INLINE float __##name(float value) noexcept \
    {                                                        \
        return name(value);                                  \
    }

WARPDESK_EMU_FAST(expf)
WARPDESK_EMU_FAST(exp10f)
WARPDESK_EMU_FAST(logf)
WARPDESK_EMU_FAST(log2f)
WARPDESK_EMU_FAST(log10f)
WARPDESK_EMU_FAST(sinf)
WARPDESK_EMU_FAST(cosf)
WARPDESK_EMU_FAST(tanf)
WARPDESK_EMU_FAST(tanhf)
#undef WARPDESK_EMU_FAST

WARPDESK_EMU_INLINE void __sincosf(float angle, float* sine, float* cosine) noexcept
{
    sincosf(angle, sine, cosine);
}

// As on a GPU, a negative base gives NaN even for a whole exponent.
WARPDESK_EMU_INLINE float __powf(float base, float exponent) noexcept
{
    return static_cast<float>(exp2(exponent * log2(static_cast<double>(base))));
}

// A GPU multiplies by the reciprocal, which it flushes to zero for the largest divisors.
WARPDESK_EMU_INLINE float __fdividef(float dividend, float divisor) noexcept
{
    return fabsf(divisor) > 0x1p126f ? dividend * copysignf(0, divisor) : dividend / divisor;
}

WARPDESK_EMU_INLINE float __saturatef(float value) noexcept
{
    return value > 1 ? 1 : value > 0 ? value : 0;
}
