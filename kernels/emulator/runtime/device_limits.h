// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>

// The emulated device has the limits of compute capability 9.0.
namespace warpdesk_emu {

inline constexpr unsigned lanesPerWarp = 32;
inline constexpr unsigned mostThreadsPerBlock = 1024;
inline constexpr unsigned deepestBlock = 64;
inline constexpr unsigned widestGrid = 0x7FFF'FFFF;
inline constexpr unsigned tallestGrid = 65535;
inline constexpr std::size_t usualSharedBytes = 48 << 10;
inline constexpr std::size_t mostSharedBytes = 227 << 10;
inline constexpr std::size_t reservedSharedBytes = 1 << 10;
inline constexpr unsigned threadsPerProcessor = 2048;
inline constexpr unsigned blocksPerProcessor = 32;

} // namespace warpdesk_emu
