// SPDX-License-Identifier: MIT
#pragma once

#include "harness/host_array.h"

#include <cstdint>

namespace bench {

// SplitMix64. A value depends on its seed and index alone, so the data is the same on any number of threads.
[[nodiscard]] constexpr std::uint64_t randomBits(std::uint64_t seed, std::uint64_t index)
{
    std::uint64_t bits = (seed << 48U) + (index + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

// Uniform in [-1, 1).
template <typename Real>
[[nodiscard]] Real randomReal(std::uint64_t seed, std::uint64_t index)
{
    return static_cast<Real>(static_cast<std::int32_t>(randomBits(seed, index) >> 40U)) * 0x1p-23F - 1.0F;
}

// Never 255, which is what an unwritten byte holds.
inline void fillRandomBytes(HostArray<std::uint8_t>& bytes, std::uint64_t seed)
{
    parallelFor(bytes.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            bytes[i] = static_cast<std::uint8_t>((randomBits(seed, i) >> 32U) * 255 >> 32U);
    });
}

} // namespace bench
