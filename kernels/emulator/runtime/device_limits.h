// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>

namespace warpdesk_emu {

// The same for every card.
inline constexpr unsigned lanesPerWarp = 32;
inline constexpr unsigned mostThreadsPerBlock = 1024;
inline constexpr unsigned deepestBlock = 64;
inline constexpr unsigned widestGrid = 0x7FFF'FFFF;
inline constexpr unsigned tallestGrid = 65535;
inline constexpr std::size_t usualSharedBytes = 48 << 10;
inline constexpr std::size_t mostSharedBytes = 227 << 10; // of any card

// The limits of one compute capability.
struct Card {
    int architecture; // such as 86
    unsigned threadsPerProcessor;
    unsigned blocksPerProcessor;
    std::size_t sharedBytesPerProcessor;
    std::size_t mostSharedBytes; // for a block whose kernel opts in
    std::size_t reservedSharedBytes; // what the driver takes for each block
    std::size_t sharedBytesUnit; // a block gets a multiple of this

    // How many such blocks one multiprocessor holds at a time. Registers are not known, and so not counted.
    [[nodiscard]] unsigned residentBlocks(unsigned threads, std::size_t sharedBytes) const;
};

// The modelled card, or else the one that -arch named, or else one of compute capability 9.0.
[[nodiscard]] Card card();

} // namespace warpdesk_emu
