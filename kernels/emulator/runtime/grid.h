// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"

#include <atomic>
#include <cstdint>

namespace warpdesk_emu {

// One launch, as its workers share it.
struct Grid {
    const Kernel& kernel;
    const Launch& launch;
    std::uint64_t blockCount;
    std::uint64_t blocksPerTurn;
    alignas(64) std::atomic<std::uint64_t> nextBlock = 0;
    std::atomic<unsigned> workersMakingProgress = 0;
};

// Blocks in a grid, and threads in a block, are counted along x first.
[[nodiscard]] inline uint3 indexWithin(dim3 size, std::uint64_t linear)
{
    return {static_cast<unsigned>(linear % size.x), static_cast<unsigned>(linear / size.x % size.y),
        static_cast<unsigned>(linear / size.x / size.y)};
}

inline void advance(uint3& index, dim3 size)
{
    if (++index.x < size.x)
        return;
    index.x = 0;
    if (++index.y < size.y)
        return;
    index.y = 0;
    ++index.z;
}

} // namespace warpdesk_emu
