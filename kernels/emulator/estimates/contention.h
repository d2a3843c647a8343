// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "estimates/counters.h"
#include "estimates/requests.h"

#include <unordered_map>
#include <unordered_set>

// Atomics that have to wait for each other.
namespace warpdesk_emu::estimates {

class Contention {
public:
    Contention(const CardModel& card, double threadsInFlight)
        : m_card(card)
        , m_threadsInFlight(threadsInFlight)
    {
    }

    // Once its instructions have been issued. The block stands for `weight` of the grid's.
    void add(const BlockRun& run, double weight, LineCounters& lines);
    // For the place in global memory whose atomics take longest.
    [[nodiscard]] double secondsOfHotSpot() const;

private:
    struct Slice {
        double scaledSeconds = 0;
        double sampledSeconds = 0;
        unsigned blocks = 0;
        unsigned latestBlock = 0;
        double swaps = 0; // by compare-and-swap, scaled
        std::unordered_set<Address> swappedWords;
    };

    void addGlobal(const Step& step, const Address* sorted, double weight, Counters& counters);
    [[nodiscard]] double secondsOfRetries(const Slice& slice) const;

    const CardModel& m_card;
    double m_threadsInFlight;
    double m_swaps = 0;
    std::unordered_map<Address, Slice> m_slices;
    unsigned m_blocks = 0;
};

} // namespace warpdesk_emu::estimates
