// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "estimates/counters.h"
#include "estimates/requests.h"

#include <unordered_map>

// Atomics that have to wait for each other.
namespace warpdesk_emu::estimates {

// The place in global memory whose atomics take longest.
struct HotSpot {
    double seconds = 0;
    double atomics = 0;
    LineIndex line = 0;
};

class Contention {
public:
    explicit Contention(const CardModel& card)
        : m_card(card)
    {
    }

    // Once its instructions have been issued. The block stands for `weight` of the grid's.
    void add(const BlockRun& run, double weight, LineCounters& lines);
    [[nodiscard]] HotSpot hotSpot() const;

private:
    struct Slice {
        HotSpot scaled;
        HotSpot sampled;
        unsigned blocks = 0;
        unsigned latestBlock = 0;
    };

    void addGlobal(const Step& step, const Address* sorted, double weight, Counters& counters);

    const CardModel& m_card;
    std::unordered_map<Address, Slice> m_slices;
    unsigned m_blocks = 0;
};

} // namespace warpdesk_emu::estimates
