// SPDX-License-Identifier: MIT
#pragma once

#include "harness/rounding.h"

// What an array's elements are made of, as a value. The code that fills and compares arrays then needs no templates,
// and is not compiled again after each edit of a kernel.
namespace bench {

// A number within an element.
struct Scalar {
    enum class Kind {
        Unknown, // a byte of a struct
        Signed,
        Unsigned,
        Real,
        SmallReal, // such as half, which is handled through float
    };

    Kind kind = Kind::Unknown;
    std::size_t bytes = 1;
    float (*toFloat)(const void* from) = nullptr; // only for a SmallReal, as is the next
    void (*fromFloat)(float value, void* to) = nullptr;
};

struct Element {
    std::size_t bytes;
    Scalar scalar;
};

// Types are told by their form, so that half and bfloat16 need none of their headers here.
template <typename T>
inline constexpr bool isSmallReal = std::is_class_v<T> && sizeof(T) < sizeof(float)
    && std::is_constructible_v<T, float>&& std::is_constructible_v<float, T>;

template <typename T, typename = void>
inline constexpr std::size_t laneZ = 0;
template <typename T>
inline constexpr std::size_t laneZ<T, std::enable_if_t<std::is_same_v<decltype(T::z), decltype(T::x)>>> = 1;
template <typename T, typename = void>
inline constexpr std::size_t laneW = 0;
template <typename T>
inline constexpr std::size_t laneW<T, std::enable_if_t<std::is_same_v<decltype(T::w), decltype(T::x)>>> = 1;

// A vector type, such as float4 or half2, is nothing but an x, a y and perhaps a z and a w of one type.
template <typename T, typename = void>
struct PartOf {
    using Type = T;
};
template <typename T>
struct PartOf<T,
    std::enable_if_t<std::is_same_v<decltype(T::y),
                         decltype(T::x)> && sizeof(T) == (2 + laneZ<T> + laneW<T>)*sizeof(decltype(T::x))>> {
    using Type = decltype(T::x);
};

template <typename T, typename Part>
[[nodiscard]] Element elementOf()
{
    static_assert(std::is_trivially_destructible_v<T>, "an array's elements are copied as bytes");
    static_assert(sizeof(T) % sizeof(Part) == 0, "the second type is that of every member of the first");
    using Kind = Scalar::Kind;
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, bool>)
        return {sizeof(T), {std::is_signed_v<Part> ? Kind::Signed : Kind::Unsigned, sizeof(Part)}};
    else if constexpr (isAnyOf<Part, float, double>)
        return {sizeof(T), {Kind::Real, sizeof(Part)}};
    else if constexpr (isSmallReal<Part>)
        return {sizeof(T),
            {Kind::SmallReal, sizeof(Part),
                [](const void* from) { return static_cast<float>(*static_cast<const Part*>(from)); },
                [](float value, void* to) { *static_cast<Part*>(to) = Part(value); }}};
    else
        return {sizeof(T), {}};
}

// The kinds of input that work is tried on.
enum class Data {
    Random,
    Narrow, // shows an answer that is left over from the call before, such as an old maximum
    // These two show a maximum or a minimum that misses an end of its input, or that starts from 0.
    LargestLast, // and the smallest first. Reals are all positive
    SmallestLast, // and the largest first. Reals are all negative
    Halves, // shows one lost term in a long sum, which rounding would hide
};

// What an output holds before the work is called. An answer that depends on it differs for at least one of these.
enum class Rubbish { Poison, Zero, Largest, Lowest };

using HostBytes = HostArray<unsigned char>;

// Leaves an Unknown as it is.
void fillWithData(HostBytes& values, const Scalar& scalar, Data data, std::uint64_t seed);
[[nodiscard]] std::vector<unsigned char> bytesOf(Rubbish rubbish, const Scalar& scalar);
// A value that spoils an answer if it is read by mistake: NaN, or for integers 1, which is a valid index too.
[[nodiscard]] std::vector<unsigned char> spoilerOf(const Scalar& scalar);
[[nodiscard]] Terms termsIn(const HostBytes& values, const Scalar& scalar);
// The tolerance of an output that was given none.
[[nodiscard]] Rounding defaultRounding(const HostBytes& expected, const Scalar& scalar, Terms terms);
// That tolerance for an array that is updated in place. Rounding errors grow with the update, which may be far smaller
// than the values, and a kernel that does nothing must not pass.
[[nodiscard]] Tolerance narrowedToUpdate(
    Tolerance whole, const HostBytes& before, const HostBytes& after, const Scalar& scalar);
// The Mismatch has the index of a scalar.
[[nodiscard]] std::optional<Mismatch> compareScalars(
    const HostBytes& actual, const HostBytes& expected, const Scalar& scalar, Tolerance tolerance);

} // namespace bench
