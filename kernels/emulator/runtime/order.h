// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>

// The order in which blocks, warps and lanes get their turns.
namespace warpdesk_emu {

enum class Order { Forward, Reverse, Shuffled };

// A permutation of the numbers below a count. It needs no table, since a grid may have billions of blocks.
class Permutation {
public:
    Permutation() = default;
    Permutation(Order order, std::uint64_t count);

    [[nodiscard]] std::uint64_t at(std::uint64_t turn) const;
    [[nodiscard]] std::uint64_t turnOf(std::uint64_t number) const;

private:
    std::uint64_t m_count = 1;
    std::uint64_t m_first = 0;
    std::uint64_t m_step = 1;
    std::uint64_t m_inverseStep = 1;
};

} // namespace warpdesk_emu
