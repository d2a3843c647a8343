// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/recorder.h"

// A warp's steps, with the requests that nvcc's code would make of memory in them.
namespace warpdesk_emu::estimates {

enum class MemorySpace : unsigned char { None, Shared, Global, Constant, Host };
enum class Direction : unsigned char { Load, Store, Atomic };
// What a value depends on. Each includes those before it.
enum class Origin : unsigned char { Constants, Indices, Memory };
// Where a request's slowest part comes from.
enum class Level : unsigned char { L1, L2, Beyond };

struct Step {
    const CodeSite* site;
    Lanes lanes;
    float weight; // how many such steps it stands for
    unsigned phase; // how many barriers came before it
    // A warp issues the body of a predicated `if` even if no lane takes it.
    float idleInstructions = 0;
    float idleRequests = 0;

    // Its request. There is none if it has been merged into another.
    MemorySpace space = MemorySpace::None;
    Direction direction = Direction::Load;
    bool isMerged = false;
    unsigned char laneCount = 0;
    unsigned bytes = 0; // for each lane
    unsigned firstAddress = 0; // an index of WarpRun::addresses
    const Allocation* allocation = nullptr;
    // What serving it showed
    Level level = Level::L1;
    unsigned char lines = 1;
    float passes = 0;
    // Of an atomic, once its instructions have been issued
    Origin addressOrigin = Origin::Memory;
    Origin operandOrigin = Origin::Memory;
};

struct WarpRun {
    unsigned laneCount = 0;
    std::vector<Step> steps;
    std::vector<Address> addresses;

    [[nodiscard]] const Address* addressesOf(const Step& step) const { return &addresses[step.firstAddress]; }
};

struct BlockRun {
    std::vector<WarpRun> warps;
    bool assumesNoAliasing = false;
    bool assumesVectors = false;
    std::string unknown;
};

// It reuses the run's memory.
void runInWarps(const BlockRecord& record, Lockstep& lockstep, BlockRun& run);

} // namespace warpdesk_emu::estimates
