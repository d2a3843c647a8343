// SPDX-License-Identifier: MIT
#pragma once

#include "harness/host_array.h"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

namespace bench {

// All ones is a NaN in every floating-point type.
inline constexpr unsigned char poisonByte = 0xFF;

struct Tolerance {
    double absolute = 0;
    double relative = 0;
};

// Asks "is it close?" rather than "is it far?", so a NaN fails.
[[nodiscard]] inline bool matches(double actual, double expected, Tolerance tolerance)
{
    return actual == expected
        || (std::isfinite(expected)
            && std::abs(actual - expected) <= tolerance.absolute + tolerance.relative * std::abs(expected));
}

// The first element that is wrong.
struct Mismatch {
    std::uint64_t index;
    double expected;
    double actual;
    bool unwritten; // it still holds the poison
};

template <typename T, typename... Types>
inline constexpr bool isAnyOf = (std::is_same_v<T, Types> || ...);

template <typename T>
inline constexpr bool isCheckable = isAnyOf<T, float, double, char, signed char, unsigned char, short, unsigned short,
    int, unsigned, long, unsigned long, long long, unsigned long long>;

// Finds the first element that is out of tolerance. Defined for each type that isCheckable.
template <typename T>
[[nodiscard]] std::optional<Mismatch> findMismatch(
    const T* actual, const T* expected, std::size_t count, Tolerance tolerance);

void fillWithCopies(void* elements, std::size_t count, const void* value, std::size_t valueBytes);
// Tells whether an array has changed, without keeping a copy of it.
[[nodiscard]] std::uint64_t checksum(const void* bytes, std::size_t count);

// Where a step leaves its answer, and what the answer should be.
class Check {
public:
    Check() = default;
    Check(const Check&) = delete;
    Check& operator=(const Check&) = delete;
    virtual ~Check() = default;

    // Spoils the output, so that a step cannot pass on what an earlier one left there.
    virtual void poison() = 0;
    [[nodiscard]] virtual std::optional<Mismatch> compare() = 0;
};

template <typename T>
class HostCheck : public Check {
public:
    HostCheck(HostArray<T>& actual, const HostArray<T>& expected, Tolerance tolerance = {})
        : m_actual(actual)
        , m_expected(expected)
        , m_tolerance(tolerance)
    {
    }

    void poison() override
    {
        parallelFor(m_actual.size(), [this](std::size_t begin, std::size_t end) {
            std::memset(m_actual.data() + begin, poisonByte, (end - begin) * sizeof(T));
        });
    }

    [[nodiscard]] std::optional<Mismatch> compare() override
    {
        return findMismatch(m_actual.data(), m_expected.data(), m_expected.size(), m_tolerance);
    }

private:
    HostArray<T>& m_actual;
    const HostArray<T>& m_expected;
    Tolerance m_tolerance;
};

} // namespace bench
