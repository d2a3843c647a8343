// SPDX-License-Identifier: MIT
#include "harness/check.h"

#include "harness/random.h"

#include <mutex>

namespace bench {
namespace {

template <typename T>
bool isClose(T actual, T expected, Tolerance tolerance)
{
    if constexpr (std::is_integral_v<T>) {
        // The difference first: a double cannot tell large neighbouring 64-bit integers apart.
        using Unsigned = std::make_unsigned_t<T>;
        const auto difference = static_cast<Unsigned>(
            static_cast<Unsigned>(std::max(actual, expected)) - static_cast<Unsigned>(std::min(actual, expected)));
        return static_cast<double>(difference)
            <= tolerance.absolute + tolerance.relative * std::abs(static_cast<double>(expected));
    } else {
        return matches(actual, expected, tolerance);
    }
}

bool isPoison(const void* value, std::size_t size)
{
    const auto* bytes = static_cast<const unsigned char*>(value);
    return std::all_of(bytes, bytes + size, [](unsigned char byte) { return byte == poisonByte; });
}

} // namespace

template <typename T>
std::optional<Mismatch> findMismatch(const T* actual, const T* expected, std::size_t count, Tolerance tolerance)
{
    std::size_t first = count;
    std::mutex guard;
    parallelFor(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (!isClose(actual[i], expected[i], tolerance)) {
                const std::lock_guard lock(guard);
                first = std::min(first, i);
                return;
            }
        }
    });
    if (first == count)
        return std::nullopt;
    return Mismatch{first, static_cast<double>(expected[first]), static_cast<double>(actual[first]),
        isPoison(actual + first, sizeof(T))};
}

void fillWithCopies(void* elements, std::size_t count, const void* value, std::size_t valueBytes)
{
    parallelFor(count, [=](std::size_t begin, std::size_t end) {
        char* slice = static_cast<char*>(elements) + begin * valueBytes;
        const std::size_t bytes = (end - begin) * valueBytes;
        std::memcpy(slice, value, valueBytes);
        for (std::size_t done = valueBytes; done < bytes; done *= 2)
            std::memcpy(slice + done, slice, std::min(done, bytes - done));
    });
}

std::uint64_t checksum(const void* bytes, std::size_t count)
{
    constexpr std::size_t wordBytes = sizeof(std::uint64_t);
    const auto mixed = [bytes](std::size_t index, std::size_t length) {
        std::uint64_t word = 0;
        std::memcpy(&word, static_cast<const char*>(bytes) + index * wordBytes, length);
        return randomBits(0, word ^ (index * 0xD1342543DE82EF95U));
    };
    std::atomic<std::uint64_t> total = mixed(count / wordBytes, count % wordBytes);
    parallelFor(count / wordBytes, [&](std::size_t begin, std::size_t end) {
        std::uint64_t sum = 0;
        for (std::size_t i = begin; i < end; ++i)
            sum += mixed(i, wordBytes);
        total += sum;
    });
    return total;
}

// By their own names: std::uint64_t need not be the unsigned long long that CUDA's atomics take.
template std::optional<Mismatch> findMismatch(const float*, const float*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const double*, const double*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const char*, const char*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const signed char*, const signed char*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const unsigned char*, const unsigned char*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const short*, const short*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const unsigned short*, const unsigned short*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const int*, const int*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const unsigned*, const unsigned*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const long*, const long*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const unsigned long*, const unsigned long*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(const long long*, const long long*, std::size_t, Tolerance);
template std::optional<Mismatch> findMismatch(
    const unsigned long long*, const unsigned long long*, std::size_t, Tolerance);

} // namespace bench
