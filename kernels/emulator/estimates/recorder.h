// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/code_sites.h"

// Keeps what each thread of a profiled block does.
namespace warpdesk_emu::estimates {

// An address is kept as 0 if a GPU would have the value at hand: a local variable, a parameter or a built-in one.
// Shared memory's have this bit, with their place within the block's.
inline constexpr Address sharedBit = Address{1} << 63U;

// Of a long loop only each thread's first turns are kept, and the rest are counted.
struct SiteVisits {
    CodeSite* site = nullptr;
    std::uint64_t kept = 0;
    std::uint64_t skipped = 0;
    std::vector<std::uint16_t> left; // to keep, by thread

    [[nodiscard]] double weight() const { return static_cast<double>(kept + skipped) / static_cast<double>(kept); }
};

struct BlockRecord {
    std::uint64_t block = 0;
    unsigned threads = 0;
    std::vector<Path> paths; // by thread
    std::vector<std::vector<Address>> addresses; // by thread, with one for each node of its path that has an access
    std::vector<SiteVisits> visits; // by node
    std::vector<Node> visited;

    void reset(std::uint64_t number, unsigned threadCount);
};

// Runs some of a grid's units in the profiled twin. A block is kept if one of the records has its number.
void recordBlocks(const Grid& grid, Turns turns, std::vector<BlockRecord>& records);

} // namespace warpdesk_emu::estimates
