// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The functions behind CUDA's maths that the C library lacks. They favour accuracy over speed.

#include <math.h>

namespace warpdesk_emu {

inline constexpr long double rootTwo = 1.414213562373095048801688724209698079L;
inline constexpr long double twoOverRootPi = 1.128379167095512573896158903121545172L;

inline double sinOfHalfTurns(double halfTurns)
{
    // Reducing before multiplying by pi is exact, so whole numbers give exactly zero.
    double reduced = remainder(halfTurns, 2.0);
    if (fabs(reduced) > 0.5)
        reduced = copysign(1.0, reduced) - reduced;
    return reduced == 0 ? copysign(0.0, halfTurns) : sin(M_PI * reduced);
}

inline double cosOfHalfTurns(double halfTurns)
{
    return sin(M_PI * (0.5 - fabs(remainder(halfTurns, 2.0))));
}

// Newton's method. `correction` gives the function's value over its slope.
template <typename Correction>
double refineRoot(long double root, Correction correction)
{
    for (int round = 0; round < 16; ++round) {
        const long double step = correction(root);
        root -= step;
        if (fabsl(step) <= 1e-10L * fabsl(root))
            break;
    }
    return static_cast<double>(root);
}

inline long double erfSlope(long double at)
{
    return twoOverRootPi * expl(-at * at);
}

// For |area| <= 1/2.
inline double inverseErfNearZero(double area)
{
    if (area == 0)
        return area;
    return refineRoot(area / twoOverRootPi, [area](long double at) { return (erfl(at) - area) / erfSlope(at); });
}

// For tail <= 1/2. log erfc is concave and the first guess lies above the root, so the steps never overshoot.
inline double inverseErfcInTail(double tail)
{
    if (!(tail > 0))
        return tail == 0 ? HUGE_VAL : NAN;
    return refineRoot(sqrtl(-logl(tail)), [tail](long double at) {
        const long double reached = erfcl(at);
        return -logl(reached / tail) * reached / erfSlope(at);
    });
}

inline double inverseErf(double area)
{
    return fabs(area) <= 0.5 ? inverseErfNearZero(area) : copysign(inverseErfcInTail(1 - fabs(area)), area);
}

inline double inverseErfc(double tail)
{
    return tail <= 0.5 ? inverseErfcInTail(tail) : inverseErf(1 - tail);
}

inline double scaledErfc(long double at)
{
    if (at < 100)
        return static_cast<double>(expl(at * at) * erfcl(at));
    // Beyond this the factors leave long double's range, and the asymptotic series needs few terms.
    const long double ratio = 1 / (2 * at * at);
    const long double series = 1 - ratio * (1 - 3 * ratio * (1 - 5 * ratio * (1 - 7 * ratio)));
    return static_cast<double>(twoOverRootPi / (2 * at) * series);
}

// The modified Bessel function of the first kind, of order 0 or 1, by its power series.
inline double besselI(int order, long double at)
{
    long double term = order == 0 ? 1 : at / 2;
    long double sum = term;
    for (int index = 1; fabsl(term) > 1e-20L * fabsl(sum); ++index) {
        term *= at * at / (4.0L * index * (index + order));
        sum += term;
    }
    return static_cast<double>(sum);
}

} // namespace warpdesk_emu
