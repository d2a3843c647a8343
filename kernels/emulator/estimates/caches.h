// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "estimates/counters.h"
#include "estimates/requests.h"

#include <map>

// Serves the loads and stores of a launch's sampled blocks, and keeps what is needed to tell the whole launch's
// traffic.
namespace warpdesk_emu::estimates {

inline constexpr unsigned sectorBytes = 32;
inline constexpr unsigned lineBytes = 128;
// L2 takes this much longer to write a sector than to read one.
inline constexpr double storeWorkForSector = 1.4;

// The share of a set of that size that is still in L2 when it is used again.
[[nodiscard]] double shareKeptInL2(double bytes, const CardModel& card);

// Of the reads, or the writes, in one allocation. Bytes are those that the card's memory would move.
struct Traffic {
    double bytes = 0; // if no two blocks shared any
    double farBytes = 0; // that a block comes back to after L2 has lost them
    double askedBytes = 0;
    // Of the blocks that were sampled one after another, with and without what they share
    double runBytes = 0;
    double distinctRunBytes = 0;
    Span runRange;
    Span range;
    double longestLoop = 1; // how many times longer than the part of it that was kept
};

struct Footprint {
    Span allocation;
    std::array<Traffic, 2> traffic; // reads, then writes
};

struct Residency {
    double blocksOnProcessor = 1;
    double blocksOnCard = 1;
    double blocksInGrid = 1;
    std::size_t sharedBytes = 0; // of a block
};

class Caches {
public:
    Caches(const CardModel& card, const Residency& residency);

    // The block stands for `weight` of the grid's.
    void serve(BlockRun& run, double weight, bool continuesRun, LineCounters& lines);
    [[nodiscard]] std::vector<Footprint> footprints() const;

private:
    // Masks are of its four sectors.
    struct CacheLine {
        Address number = 0;
        std::uint32_t block = 0; // that last touched it
        std::uint32_t fills = 0; // how many lines that block had brought into L1 by then
        std::uint32_t filledInRound = 0;
        std::uint8_t inL1 = 0;
        std::array<std::uint8_t, 2> byBlock{};
        std::array<std::uint8_t, 2> byRun{};
    };
    struct Touch {
        Address line;
        unsigned sectors;
    };
    struct Touches {
        std::array<Touch, 2 * lanesPerWarp> lines;
        unsigned count = 0;
    };
    struct Served {
        double sectors = 0;
        double passedSectors = 0; // to L2
        double l2Work = 0;
        double newBytes = 0;
    };

    void serveStep(const WarpRun& warp, Step& step, Counters& counters);
    void serveGlobal(const Address* addresses, unsigned bytes, Step& step, Counters& counters);
    [[nodiscard]] Served serveLines(const Touches& touches, Step& step, Traffic& traffic);
    [[nodiscard]] static Touches touchesOf(const Address* addresses, unsigned lanes, unsigned bytes);
    [[nodiscard]] unsigned loadThroughL1(CacheLine& line, unsigned sectors, Step& step);
    [[nodiscard]] double passToL2(CacheLine& line, unsigned sectors, Traffic& traffic, const Step& step);
    CacheLine& lineNumbered(Address number);
    CacheLine& placeOfLine(Address number);
    Footprint& footprintOf(const Allocation* allocation);

    const CardModel& m_card;
    Residency m_residency;
    double m_linesInL1; // for each block
    std::vector<CacheLine> m_table;
    std::size_t m_linesKnown = 0;
    std::map<const Allocation*, Footprint> m_footprints;

    std::uint32_t m_block = 0;
    std::uint32_t m_fills = 0;
    std::uint32_t m_round = 0;
    double m_weight = 1;
    bool m_isInRun = true;
};

} // namespace warpdesk_emu::estimates
