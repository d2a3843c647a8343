// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/timer.h"

#include <vector>

// The tolerance of a floating-point output that was given none.
namespace bench {

// The median size of the values that are finite and not 0, from a sample of them. It is 0 if there are none.
template <typename T>
[[nodiscard]] double typicalSize(const T* values, std::size_t count)
{
    std::vector<double> sizes;
    for (std::size_t i = 0; i < count; i += (count / 1024) | 1U)
        if (const double size = std::abs(static_cast<double>(values[i])); size > 0 && std::isfinite(size))
            sizes.push_back(size);
    if (sizes.empty())
        return 0;
    const auto middle = sizes.begin() + static_cast<std::ptrdiff_t>(sizes.size() / 2);
    std::nth_element(sizes.begin(), middle, sizes.end());
    return *middle;
}

// What is known of the sums behind an output.
struct Terms {
    double most = 1; // the length of the longest input
    double typicalSize = 0; // of its values, or 0 if that is not known
    bool wereAddedExactly = false; // by the reference
};

struct Rounding {
    Tolerance tolerance;
    bool isExact = false; // the answer is the same in any order, so the tolerance is less than one term
    bool mayHideTerm = false;
};

// The tolerance that allows the terms to be added in any order. Defined for float and double.
template <typename Real>
[[nodiscard]] Rounding roundingOf(const Real* expected, std::size_t count, Terms terms);

// Runs the work, and tells whether no floating-point operation on this thread was rounded.
[[nodiscard]] bool runsExactly(const Action& work);

} // namespace bench
