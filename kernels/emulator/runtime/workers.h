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

// Returns when every block has ended. EmuDebug uses the calling thread alone, so that its reports repeat exactly.
void runGrid(const Kernel& kernel, const Launch& launch);

} // namespace warpdesk_emu
