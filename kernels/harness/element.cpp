// SPDX-License-Identifier: MIT
#include "harness/element.h"

#include "harness/random.h"

#include <limits>

namespace bench {
namespace {

using Kind = Scalar::Kind;

// Calls `visit` with a zero of the scalar's type. An Unknown is taken for a byte, and a SmallReal for a float.
template <typename Visit>
auto withTypeOf(const Scalar& scalar, const Visit& visit)
{
    const auto ofWidth = [&](auto one, auto two, auto four, auto eight) {
        if (scalar.bytes <= 2)
            return scalar.bytes == 1 ? visit(one) : visit(two);
        return scalar.bytes == 4 ? visit(four) : visit(eight);
    };
    if (scalar.kind == Kind::Real || scalar.kind == Kind::SmallReal)
        return scalar.bytes == sizeof(double) ? visit(0.0) : visit(0.0F);
    if (scalar.kind == Kind::Unsigned)
        return ofWidth(std::uint8_t{}, std::uint16_t{}, std::uint32_t{}, std::uint64_t{});
    return ofWidth(std::int8_t{}, std::int16_t{}, std::int32_t{}, std::int64_t{});
}

// An array's scalars in the type that withTypeOf gives.
class Numbers {
public:
    Numbers(const HostBytes& values, const Scalar& scalar)
        : m_data(values.data())
        , m_count(values.size() / scalar.bytes)
    {
        if (scalar.kind != Kind::SmallReal)
            return;
        m_widened.resize(m_count);
        parallelFor(m_count, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                m_widened[i] = scalar.toFloat(&values[i * scalar.bytes]);
        });
        m_data = m_widened.data();
    }

    template <typename T>
    [[nodiscard]] const T* as(T /*zero*/) const
    {
        return static_cast<const T*>(m_data);
    }
    [[nodiscard]] std::size_t count() const { return m_count; }

private:
    const void* m_data;
    std::size_t m_count;
    std::vector<float> m_widened;
};

// Whole numbers stay within the random data's range, since they may be indices.
template <typename T>
T valueWithExtremeEnds(bool isLargestLast, std::uint64_t seed, std::size_t index, std::size_t count)
{
    float share = 0.5F + randomReal<float>(~seed, index) * 3 / 8;
    if (index == 0 || index == count - 1)
        share = index == 0 ? 0.0625F : 0.9375F;
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(100 * (isLargestLast ? share : 1 - share));
    else
        return isLargestLast ? share : -share;
}

// Narrow data stays within the range of the random data, and short of both its ends.
template <typename T>
T valueOf(Data data, std::uint64_t seed, std::size_t index, std::size_t count)
{
    if (data == Data::LargestLast || data == Data::SmallestLast)
        return valueWithExtremeEnds<T>(data == Data::LargestLast, seed, index, count);
    if constexpr (std::is_integral_v<T>) {
        if (data == Data::Narrow)
            return static_cast<T>(10 + (randomBits(~seed, index) >> 40U) % 80);
        return static_cast<T>((randomBits(seed, index) >> 40U) % 100);
    } else {
        if (data == Data::Halves)
            return randomBits(seed, index) >> 63U != 0 ? 0.5F : -0.5F;
        return data == Data::Narrow ? randomReal<T>(~seed, index) * 3 / 4 : randomReal<T>(seed, index);
    }
}

template <typename T>
std::vector<unsigned char> stored(T value, const Scalar& scalar)
{
    std::vector<unsigned char> bytes(scalar.bytes);
    if (scalar.kind == Kind::SmallReal)
        scalar.fromFloat(static_cast<float>(value), bytes.data());
    else
        std::memcpy(bytes.data(), &value, sizeof value);
    return bytes;
}

// The gap between 1 and the next larger value.
double epsilonOf(const Scalar& small)
{
    float epsilon = 1;
    while (small.toFloat(stored(1 + epsilon / 2, small).data()) == 1 + epsilon / 2 && epsilon > 0x1p-22F)
        epsilon /= 2;
    return epsilon;
}

} // namespace

void fillWithData(HostBytes& values, const Scalar& scalar, Data data, std::uint64_t seed)
{
    if (scalar.kind == Kind::Unknown)
        return;
    const std::size_t count = values.size() / scalar.bytes;
    parallelFor(count, [&](std::size_t begin, std::size_t end) {
        if (scalar.kind == Kind::SmallReal) {
            for (std::size_t i = begin; i < end; ++i)
                scalar.fromFloat(valueOf<float>(data, seed, i, count), &values[i * scalar.bytes]);
            return;
        }
        withTypeOf(scalar, [&](auto zero) {
            auto* numbers = reinterpret_cast<decltype(zero)*>(values.data());
            for (std::size_t i = begin; i < end; ++i)
                numbers[i] = valueOf<decltype(zero)>(data, seed, i, count);
        });
    });
}

std::vector<unsigned char> bytesOf(Rubbish rubbish, const Scalar& scalar)
{
    return withTypeOf(scalar, [&](auto zero) {
        using Limits = std::numeric_limits<decltype(zero)>;
        if (rubbish == Rubbish::Poison || rubbish == Rubbish::Zero)
            return std::vector<unsigned char>(scalar.bytes, rubbish == Rubbish::Poison ? poisonByte : 0);
        return stored(rubbish == Rubbish::Largest ? Limits::max() : Limits::lowest(), scalar);
    });
}

std::vector<unsigned char> spoilerOf(const Scalar& scalar)
{
    if (scalar.kind == Kind::Unknown)
        return {poisonByte};
    return withTypeOf(scalar, [&](auto zero) {
        using T = decltype(zero);
        // This NaN is not the poison, which would read as an unwritten output.
        return stored(std::is_integral_v<T> ? T{1} : std::numeric_limits<T>::quiet_NaN(), scalar);
    });
}

Terms termsIn(const HostBytes& values, const Scalar& scalar)
{
    const Numbers numbers(values, scalar);
    return {static_cast<double>(numbers.count()),
        withTypeOf(scalar, [&](auto zero) { return typicalSize(numbers.as(zero), numbers.count()); })};
}

Rounding defaultRounding(const HostBytes& expected, const Scalar& scalar, Terms terms)
{
    const Numbers numbers(expected, scalar);
    if (scalar.kind == Kind::SmallReal) { // worked out in floats, and rounded once or twice on the way to the output
        const Tolerance sums = roundingOf(numbers.as(0.0F), numbers.count(), {terms.most, terms.typicalSize}).tolerance;
        const double share = 2 * epsilonOf(scalar);
        return {{sums.absolute + share * typicalSize(numbers.as(0.0F), numbers.count()), sums.relative + share}};
    }
    return withTypeOf(scalar, [&](auto zero) {
        if constexpr (std::is_integral_v<decltype(zero)>)
            return Rounding{};
        else
            return roundingOf(numbers.as(zero), numbers.count(), terms);
    });
}

Tolerance narrowedToUpdate(Tolerance whole, const HostBytes& before, const HostBytes& after, const Scalar& scalar)
{
    constexpr double leastRoundings = 16; // of each value itself
    if (scalar.kind != Kind::Real || whole.relative == 0)
        return whole;
    const Numbers first(before, scalar);
    const Numbers last(after, scalar);
    const double share = withTypeOf(scalar, [&](auto zero) {
        double update = 0;
        for (std::size_t i = 0; i < last.count(); ++i)
            update = std::max(
                update, std::abs(static_cast<double>(last.as(zero)[i]) - static_cast<double>(first.as(zero)[i])));
        const double least
            = leastRoundings * static_cast<double>(std::numeric_limits<decltype(zero)>::epsilon()) / whole.relative;
        const double typical = typicalSize(last.as(zero), last.count());
        return update < typical ? least + update / typical : 1.0;
    });
    return share < 1 ? Tolerance{whole.absolute * share, whole.relative * share} : whole;
}

std::optional<Mismatch> compareScalars(
    const HostBytes& actual, const HostBytes& expected, const Scalar& scalar, Tolerance tolerance)
{
    const Numbers found(actual, scalar);
    const Numbers wanted(expected, scalar);
    std::optional<Mismatch> mismatch = withTypeOf(
        scalar, [&](auto zero) { return findMismatch(found.as(zero), wanted.as(zero), wanted.count(), tolerance); });
    if (mismatch) // widening changes the poison's bits
        mismatch->unwritten = std::memcmp(&actual[mismatch->index * scalar.bytes],
                                  bytesOf(Rubbish::Poison, scalar).data(), scalar.bytes)
            == 0;
    return mismatch;
}

} // namespace bench
