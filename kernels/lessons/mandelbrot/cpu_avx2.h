// SPDX-License-Identifier: MIT
#pragma once

#include "mandelbrot.h"

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2,fma")
#endif

// countRow of cpu.cpp with its vectors spelled out, which compilers cannot be counted on to do as well.
namespace mandelbrot {

template <typename Real>
struct Avx2;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define WARPDESK_AVX2(Real, Register, kind)                                                            \
    template <>                                                                                        \
    struct Avx2<Real> {                                                                                \
        using Vector = Register;                                                                       \
        static Vector all(Real value) { return _mm256_set1_##kind(value); }                            \
        static Vector load(const Real* from) { return _mm256_loadu_##kind(from); }                     \
        static void store(Real* to, Vector a) { _mm256_storeu_##kind(to, a); }                         \
        static Vector plus(Vector a, Vector b) { return _mm256_add_##kind(a, b); }                     \
        static Vector squared(Vector a) { return _mm256_mul_##kind(a, a); }                            \
        static Vector timesPlus(Vector a, Vector b, Vector c) { return _mm256_fmadd_##kind(a, b, c); } \
        static Vector lessSquare(Vector a, Vector b) { return _mm256_fnmadd_##kind(b, b, a); }         \
        static Vector atMost(Vector a, Vector b) { return _mm256_cmp_##kind(a, b, _CMP_LE_OQ); }       \
        static Vector masked(Vector a, Vector mask) { return _mm256_and_##kind(a, mask); }             \
        static bool isZero(Vector a) { return _mm256_movemask_##kind(atMost(all(1), a)) == 0; }        \
    };
// NOLINTEND(bugprone-macro-parentheses)
WARPDESK_AVX2(float, __m256, ps)
WARPDESK_AVX2(double, __m256d, pd)
#undef WARPDESK_AVX2

// One vector of pixels. Counts are far too small to be rounded.
template <typename Real>
struct Pixels {
    using V = Avx2<Real>;

    void step(typename V::Vector cy)
    {
        stays = V::masked(stays, V::atMost(V::timesPlus(x, x, V::squared(y)), V::all(4)));
        counts = V::plus(counts, stays);
        const auto nextX = V::timesPlus(x, x, V::lessSquare(cx, y));
        y = V::timesPlus(V::plus(x, x), y, cy);
        x = nextX;
    }

    typename V::Vector cx;
    typename V::Vector x = V::all(0);
    typename V::Vector y = V::all(0);
    typename V::Vector counts = V::all(0);
    typename V::Vector stays = V::all(1); // or 0
};

// Two vectors at once, so that neither waits for its own last result.
template <typename Real>
void countRowWithAvx2(const Task<Real>& task, unsigned row)
{
    using V = Avx2<Real>;
    constexpr unsigned width = 32 / sizeof(Real);
    constexpr unsigned lanes = 2 * width;
    constexpr unsigned stepsPerLook = 8;
    const auto cy = V::all(pointAt(task, 0, row).y);
    for (unsigned first = 0; first < task.side; first += lanes) {
        Real values[lanes];
        for (unsigned lane = 0; lane < lanes; ++lane)
            values[lane] = pointAt(task, first + lane, row).x;
        Pixels<Real> left{V::load(values)};
        Pixels<Real> right{V::load(values + width)};
        for (unsigned done = 0; done < task.limit && !V::isZero(V::plus(left.stays, right.stays));
             done += stepsPerLook) {
            for (unsigned step = 0; step < stepsPerLook; ++step) {
                left.step(cy);
                right.step(cy);
            }
        }
        V::store(values, left.counts);
        V::store(values + width, right.counts);
        for (unsigned lane = 0; lane < std::min(lanes, task.side - first); ++lane)
            task.counts[std::size_t{row} * task.side + first + lane]
                = std::min(static_cast<unsigned>(values[lane]), task.limit);
    }
}

} // namespace mandelbrot

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif
