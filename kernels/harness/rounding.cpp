// SPDX-License-Identifier: MIT
#include "harness/rounding.h"

#include <cfenv>
#include <limits>

namespace bench {
namespace {

// Terms of ±1/2, and products of two of them, add up exactly in a float until the sum reaches 2^22.
constexpr double smallestExactTerm = 0.25;
constexpr double largestExactSum = 0x1p22;

// Rounding errors grow as the square root of the number of terms. The factor covers a long sum of positive terms in a
// plain loop, whose errors lean one way; the floor covers maths functions, which differ between a CPU and a GPU.
constexpr double errorFactor = 32;
constexpr double fewestTerms = 1024;

} // namespace

template <typename Real>
Rounding roundingOf(const Real* expected, std::size_t count, Terms terms)
{
    // Terms of either sign add up to about the square root of their number, which reveals sums that share their inputs.
    const double typical = typicalSize(expected, count);
    const double growth = terms.typicalSize > 0 ? typical / terms.typicalSize : 0;
    const double perElement = terms.most / static_cast<double>(std::max<std::size_t>(count, 1));
    // An output far smaller than its input may have been divided by a long sum, as that of a softmax is.
    const double shrinkage = growth > 0 ? 1 / growth : 0;
    const double length
        = std::max({fewestTerms, perElement, std::min(std::max(growth * growth, shrinkage), terms.most)});
    const double share = errorFactor * std::numeric_limits<Real>::epsilon() * std::sqrt(length);

    const double halfTerm = smallestExactTerm / 2;
    const bool mayHideTerm = 2 * share * typical > halfTerm / 8;
    const bool isExact = terms.wereAddedExactly && std::all_of(expected, expected + count, [](Real value) {
        const double multiple = value / smallestExactTerm;
        return std::abs(value) <= largestExactSum && multiple == static_cast<std::int32_t>(multiple);
    });
    if (isExact && mayHideTerm)
        return {{std::min(2 * share * typical, halfTerm), 0}, true, false};
    return {{share * typical, share}, isExact, mayHideTerm};
}

template Rounding roundingOf(const float*, std::size_t, Terms);
template Rounding roundingOf(const double*, std::size_t, Terms);

bool runsExactly(const Action& work)
{
    std::feclearexcept(FE_ALL_EXCEPT);
    work();
    return std::fetestexcept(FE_ALL_EXCEPT) == 0;
}

} // namespace bench
