// SPDX-License-Identifier: MIT
#include "libraries/tensor_arithmetic.h"

#include "emu/narrow_formats.h"

#include <algorithm>
#include <cmath>
#include <cstring>

// A tensor core makes its products exactly. It lines them and the old sum up with the one of highest exponent, cuts
// each off 25 bits below that, and adds. A float result is then cut off too, and a half is rounded to the nearest.
namespace warpdesk_emu {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
constexpr unsigned vectorWidth = 4;

constexpr int keptBits = 25;
constexpr int floatBias = 127;
constexpr int exponentOfZero = -1000;
constexpr int lowestAlignment = -133;
// With every exponent within this, no product or sum of them leaves a float's range.
constexpr int tameExponent = 48;

template <typename To, typename From>
To sameBits(From from)
{
    return __builtin_bit_cast(To, from);
}

template <typename Vector, typename Value>
Vector loadVector(const Value* first)
{
    Vector vector;
    std::memcpy(&vector, first, sizeof vector);
    return vector;
}

template <typename Vector>
Vector larger(Vector a, Vector b)
{
    return a > b ? a : b;
}

// Numbers as floats, each with the exponent that its own format stores.
template <std::size_t capacity>
struct Decoded {
    alignas(16) std::array<float, capacity> values;
    alignas(16) std::array<float, capacity> exponents;
    bool isTame;

    Decoded(const std::uint32_t* elements, unsigned count, Element element, int tameLimit)
    {
        const int lowest = element == Element::F16 ? -14 : 1 - floatBias;
        Ints wild{};
        for (unsigned i = 0; i < count; i += vectorWidth) {
            const Ints bits = asFloatBits(loadVector<Ints>(elements + i), element);
            const Ints isZero = (bits & 0x7FFF'FFFF) == 0;
            const Ints exponent = larger((bits >> 23 & 0xFF) - floatBias, Ints{} + lowest);
            wild |= ~isZero & ((exponent > tameLimit) | (exponent < -tameLimit));
            const auto stored = __builtin_convertvector((isZero & exponentOfZero) | (~isZero & exponent), Floats);
            std::memcpy(&values[i], &bits, sizeof bits);
            std::memcpy(&exponents[i], &stored, sizeof stored);
        }
        isTame = (wild[0] | wild[1] | wild[2] | wild[3]) == 0;
    }

    static Ints asFloatBits(Ints bits, Element element)
    {
        if (element == Element::F16) {
            const Ints magnitude = (bits & 0x7FFF) << 13;
            const Ints isSpecial = (bits & 0x7C00) == 0x7C00;
            return (bits & 0x8000) << 16 | (isSpecial & 0x7F80'0000)
                | sameBits<Ints>(sameBits<Floats>(magnitude) * 0x1p112F);
        }
        return element == Element::Bf16 ? bits << 16 : element == Element::Tf32 ? bits & ~0x1FFF : bits;
    }
};

using DecodedA = Decoded<512>;
using DecodedB = Decoded<512>;
using DecodedSums = Decoded<256>;

// A zero result is never negative.
std::uint32_t halfOf(float sum)
{
    const std::uint32_t bits = Binary16::narrow(sum);
    return bits == 0x8000 ? 0 : bits;
}

std::uint32_t finish(double sum, Element result)
{
    if (result == Element::F16)
        return halfOf(oddFloat(sum));
    if (sum != sum)
        return 0x7FFF'FFFF;
    const auto nearest = static_cast<float>(sum);
    const bool grew = std::fabs(nearest) > std::fabs(sum) && std::fabs(sum) < 0x1p128;
    return sameBits<std::uint32_t>(nearest) - (grew ? 1 : 0);
}

// One step of a product: the columns of a, and rows of b, from `first`.
struct Step {
    const MatrixProduct& product;
    const DecodedA& a;
    const DecodedB& b;
    const DecodedSums& sums;
    unsigned first;

    // For any values.
    [[nodiscard]] std::uint32_t one(unsigned row, unsigned column) const
    {
        const unsigned n = product.shape.n;
        const unsigned inA = row * product.shape.k;
        float highest = std::max<float>(sums.exponents[row * n + column], lowestAlignment);
        for (unsigned k = first; k < first + product.stepDepth; ++k)
            highest = std::max(highest, a.exponents[inA + k] + b.exponents[k * n + column]);
        const double scale = std::ldexp(1.0, keptBits - static_cast<int>(highest));
        double total = 0.0 + std::trunc(sums.values[row * n + column] * scale);
        for (unsigned k = first; k < first + product.stepDepth; ++k)
            total += std::trunc(double{a.values[inA + k]} * b.values[k * n + column] * scale);
        return finish(total / scale, product.d);
    }

    // For tame values: the same, of eight columns at once.
    template <unsigned depth>
    void eight(unsigned row, unsigned column, std::uint32_t* results) const
    {
        const unsigned n = product.shape.n;
        const unsigned inA = row * product.shape.k + first;
        const unsigned inB = first * n + column;
        std::array<Floats, 2> highest{};
        std::array<Floats, 2> scales{};
        std::array<std::array<Ints, 2>, 2> totals{}; // two for each column, since one could overflow
#pragma GCC unroll 2
        for (unsigned part = 0; part < 2; ++part)
            highest[part] = larger(loadVector<Floats>(&sums.exponents[row * n + column + part * vectorWidth]),
                Floats{} - float{2 * tameExponent});
#pragma GCC unroll 32
        for (unsigned i = 0; i < 2 * depth; ++i)
            highest[i % 2] = larger(
                a.exponents[inA + i / 2] + loadVector<Floats>(&b.exponents[inB + i / 2 * n + i % 2 * vectorWidth]),
                highest[i % 2]);
#pragma GCC unroll 2
        for (unsigned part = 0; part < 2; ++part) {
            scales[part]
                = sameBits<Floats>((floatBias + keptBits - __builtin_convertvector(highest[part], Ints)) << 23);
            totals[part][0] = __builtin_convertvector(
                loadVector<Floats>(&sums.values[row * n + column + part * vectorWidth]) * scales[part], Ints);
        }
#pragma GCC unroll 32
        for (unsigned i = 0; i < 2 * depth; ++i)
            totals[i % 2][i / 2 % 2] += __builtin_convertvector(a.values[inA + i / 2]
                    * loadVector<Floats>(&b.values[inB + i / 2 * n + i % 2 * vectorWidth]) * scales[i % 2],
                Ints);
#pragma GCC unroll 2
        for (unsigned part = 0; part < 2; ++part)
            finishTame(totals[part], scales[part], results + row * n + column + part * vectorWidth);
    }

    void finishTame(const std::array<Ints, 2>& totals, Floats scale, std::uint32_t* results) const
    {
        using Doubles = double __attribute__((vector_size(32)));
        using Longs = std::uint64_t __attribute__((vector_size(32)));
        constexpr std::uint64_t beyondFloat = (1U << 29U) - 1;
        auto bits = __builtin_bit_cast(
            Longs, __builtin_convertvector(totals[0], Doubles) + __builtin_convertvector(totals[1], Doubles));
        if (product.d == Element::F16) // to odd, so that rounding again does no harm
            bits |= (bits & beyondFloat) + beyondFloat;
        const Floats sum = __builtin_convertvector(__builtin_bit_cast(Doubles, bits & ~beyondFloat), Floats) / scale;
        std::memcpy(results, &sum, sizeof sum);
        for (unsigned i = 0; product.d == Element::F16 && i < vectorWidth; ++i)
            results[i] = halfOf(sum[i]);
    }
};

void multiplyReals(const MatrixProduct& product, Matrices<std::uint32_t>& matrices)
{
    const auto [m, n, k] = product.shape;
    const DecodedA a(matrices.a.data(), m * k, product.a, tameExponent);
    const DecodedB b(matrices.b.data(), k * n, product.b, tameExponent);
    for (unsigned first = 0; first < k; first += product.stepDepth) {
        const DecodedSums sums(matrices.sums.data(), m * n, first == 0 ? product.c : product.d, 2 * tameExponent);
        const Step step{product, a, b, sums, first};
        const bool isTame = a.isTame && b.isTame && sums.isTame;
        for (unsigned row = 0; row < m; ++row) {
            for (unsigned column = 0; column < n; column += isTame ? 2 * vectorWidth : 1) {
                if (!isTame)
                    matrices.sums[row * n + column] = step.one(row, column);
                else if (product.stepDepth == 16)
                    step.eight<16>(row, column, matrices.sums.data());
                else if (product.stepDepth == 8)
                    step.eight<8>(row, column, matrices.sums.data());
                else
                    step.eight<4>(row, column, matrices.sums.data());
            }
        }
    }
}

// As floats, in which such small sums are exact, and which every CPU can multiply in vectors.
void decodeIntegers(float* values, const std::uint32_t* elements, unsigned count, Element element)
{
    const int sign = element == Element::S4 ? 8 : element == Element::S8 ? 128 : 0;
    for (unsigned i = 0; i < count; i += vectorWidth) {
        const auto vector = __builtin_convertvector((loadVector<Ints>(elements + i) ^ sign) - sign, Floats);
        std::memcpy(&values[i], &vector, sizeof vector);
    }
}

void multiplyIntegers(const MatrixProduct& product, Matrices<std::uint32_t>& matrices)
{
    const auto [m, n, k] = product.shape;
    std::array<float, 1024> a;
    std::array<float, 512> b;
    decodeIntegers(a.data(), matrices.a.data(), m * k, product.a);
    decodeIntegers(b.data(), matrices.b.data(), k * n, product.b);
    for (unsigned cell = 0; cell < unsigned{m} * n; cell += vectorWidth) {
        Floats total{};
        for (unsigned i = 0; i < k; ++i)
            total += a[cell / n * k + i] * loadVector<Floats>(&b[i * n + cell % n]);
        for (unsigned i = 0; i < vectorWidth; ++i) {
            const auto sum = static_cast<std::int64_t>(total[i]) + static_cast<std::int32_t>(matrices.sums[cell + i]);
            matrices.sums[cell + i] = static_cast<std::uint32_t>(
                product.saturates ? std::clamp<std::int64_t>(sum, INT32_MIN, INT32_MAX) : sum);
        }
    }
}

} // namespace

void multiply(const MatrixProduct& product, Matrices<std::uint32_t>& matrices)
{
    (product.d == Element::S32 ? multiplyIntegers : multiplyReals)(product, matrices);
}

void multiply(const MatrixProduct& product, Matrices<std::uint64_t>& matrices)
{
    const auto [m, n, k] = product.shape;
    for (unsigned cell = 0; cell < unsigned{m} * n; ++cell) {
        auto sum = sameBits<double>(matrices.sums[cell]);
        for (unsigned i = 0; i < k; ++i)
            sum = std::fma(
                sameBits<double>(matrices.a[cell / n * k + i]), sameBits<double>(matrices.b[i * n + cell % n]), sum);
        matrices.sums[cell] = sameBits<std::uint64_t>(sum);
    }
}

} // namespace warpdesk_emu
