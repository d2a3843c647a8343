// SPDX-License-Identifier: MIT
#pragma once

#include "emu/tensor_cores.h"

#include <array>
#include <cstddef>
#include <cstdint>

// d = a * b + c, to the bit as an H100's tensor cores work it out.
namespace warpdesk_emu {

// The elements' bits, row by row. `sums` begins as c, and ends as d.
template <typename Bits>
struct Matrices {
    alignas(16) std::array<Bits, 1024> a;
    alignas(16) std::array<Bits, 512> b;
    alignas(16) std::array<Bits, 256> sums;
};

[[nodiscard]] constexpr unsigned widthOf(Element element)
{
    switch (element) {
    case Element::S4:
    case Element::U4:
        return 4;
    case Element::S8:
    case Element::U8:
        return 8;
    case Element::F16:
    case Element::Bf16:
        return 16;
    case Element::F64:
        return 64;
    default:
        return 32;
    }
}

void multiply(const MatrixProduct& product, Matrices<std::uint32_t>& matrices);
// Of doubles.
void multiply(const MatrixProduct& product, Matrices<std::uint64_t>& matrices);

} // namespace warpdesk_emu
