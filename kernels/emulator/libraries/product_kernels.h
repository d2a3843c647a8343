// SPDX-License-Identifier: MIT
#pragma once

#include "libraries/product.h"

#include <array>
#include <cstring>

// The innermost loops of a matrix product. They keep a patch of sums in registers, two vectors high.
namespace warpdesk_emu {

inline constexpr Index patchColumns = 6;

template <typename Sum>
struct PatchKernel {
    Index rows;
    // `a` has `rows` elements for each step of depth, and `b` has patchColumns. The columns of `sums` are `pitch`
    // apart.
    void (*accumulate)(const Sum* a, const Sum* b, Index depth, Sum* sums, Index pitch);
};

template <typename Element, std::size_t bytes>
struct VectorOf {
    // NOLINTNEXTLINE(modernize-use-using): g++ drops the attribute from an alias
    typedef Element Type __attribute__((vector_size(bytes)));
};

template <typename Real, std::size_t bytes>
struct VectorOf<std::complex<Real>, bytes> {
    using Type = std::complex<Real>;
};

// Beside a number 2^13 times as large, a float has only a half's digits left. Scaling then overflows where a half
// would.
template <typename Floats>
[[gnu::always_inline]] inline void roundToHalves(Floats& values)
{
    using Bits = typename VectorOf<int, sizeof(Floats)>::Type;
    constexpr int leastExponent = 113 << 23, mostExponent = 144 << 23, scale = 13 << 23 | 1 << 22;
    Bits exponents = __builtin_bit_cast(Bits, values) & 0x7F800000;
    exponents = exponents < leastExponent ? leastExponent : exponents;
    exponents = exponents > mostExponent ? mostExponent : exponents;
    const auto large = __builtin_bit_cast(Floats, exponents + scale);
    values = (values + large - large) * 0x1p112F * 0x1p-112F;
}

template <typename Sum, std::size_t bytes, bool sumsInHalves>
[[gnu::always_inline]] inline void accumulate(const Sum* a, const Sum* b, Index depth, Sum* sums, Index pitch)
{
    using Vector = typename VectorOf<Sum, bytes>::Type;
    constexpr Index lanes = isComplex<Sum> ? 1 : bytes / sizeof(Sum);
    constexpr Index vectors = 2 * patchColumns;
    constexpr Index tensorDepth = 16; // tensor cores round a sum of halves this often
    Vector patch[vectors]; // NOLINT(modernize-avoid-c-arrays): a template argument loses the attribute
#pragma GCC unroll 12
    for (Index i = 0; i < vectors; ++i)
        __builtin_memcpy(static_cast<void*>(&patch[i]), sums + i / 2 * pitch + i % 2 * lanes, sizeof(Vector));
    for (Index step = 1; step <= depth; ++step, a += 2 * lanes, b += patchColumns) {
        Vector top, bottom;
        __builtin_memcpy(static_cast<void*>(&top), a, sizeof top);
        __builtin_memcpy(static_cast<void*>(&bottom), a + lanes, sizeof bottom);
#pragma GCC unroll 12
        for (Index i = 0; i < vectors; ++i)
            patch[i] += (i % 2 == 0 ? top : bottom) * b[i / 2];
        if constexpr (sumsInHalves) {
            if (step % tensorDepth == 0 || step == depth) {
#pragma GCC unroll 12
                for (Vector& values : patch)
                    roundToHalves(values);
            }
        }
    }
#pragma GCC unroll 12
    for (Index i = 0; i < vectors; ++i)
        __builtin_memcpy(static_cast<void*>(sums + i / 2 * pitch + i % 2 * lanes), &patch[i], sizeof(Vector));
}

// MinGW's g++ does not align the stack for wider vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define WARPDESK_EMU_HAS_AVX
template <typename Sum, bool sumsInHalves>
[[gnu::target("avx2")]] void accumulateWithAvx2(const Sum* a, const Sum* b, Index depth, Sum* sums, Index pitch)
{
    accumulate<Sum, 32, sumsInHalves>(a, b, depth, sums, pitch);
}

template <typename Sum, bool sumsInHalves>
[[gnu::target("avx512f")]] void accumulateWithAvx512(const Sum* a, const Sum* b, Index depth, Sum* sums, Index pitch)
{
    accumulate<Sum, 64, sumsInHalves>(a, b, depth, sums, pitch);
}
#endif

// The widest that this processor has, and that a matrix of these rows can fill by half.
template <typename Sum, bool sumsInHalves = false>
[[nodiscard]] PatchKernel<Sum> patchKernel([[maybe_unused]] Index rows)
{
    constexpr Index narrowest = isComplex<Sum> ? 2 : 32 / sizeof(Sum);
#ifdef WARPDESK_EMU_HAS_AVX
    if constexpr (!isComplex<Sum>) {
        __builtin_cpu_init();
        if (rows > 2 * narrowest && __builtin_cpu_supports("avx512f"))
            return {4 * narrowest, accumulateWithAvx512<Sum, sumsInHalves>};
        if (rows > narrowest && __builtin_cpu_supports("avx2"))
            return {2 * narrowest, accumulateWithAvx2<Sum, sumsInHalves>};
    }
#endif
    return {narrowest, accumulate<Sum, 16, sumsInHalves>};
}

} // namespace warpdesk_emu
