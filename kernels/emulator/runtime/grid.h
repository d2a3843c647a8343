// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/order.h"

#include <atomic>
#include <cstdint>

namespace warpdesk_emu {

struct Grid {
    Grid(const Kernel& launched, const Launch& how, Order inOrder = Order::Forward)
        : kernel(launched)
        , launch(how)
        , blockCount(std::uint64_t{how.grid.x} * how.grid.y * how.grid.z)
        , order(inOrder)
        , blocks(inOrder, blockCount)
    {
    }

    // How many blocks must run together.
    [[nodiscard]] std::uint64_t unit() const { return launch.isCooperative ? blockCount : 1; }

    const Kernel& kernel;
    const Launch& launch;
    std::uint64_t blockCount;
    Order order;
    Permutation blocks;
};

// Some of a grid's blocks, by their places in its order.
struct Turns {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

// The blocks that workers share between them.
struct Batch {
    const Grid& grid;
    bool isChecked;
    std::uint64_t end;
    std::uint64_t blocksAtOnce;
    alignas(64) std::atomic<std::uint64_t> next;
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
