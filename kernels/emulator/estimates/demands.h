// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/memory_traffic.h"

// How long each part of the card would be busy with a launch, in seconds.
namespace warpdesk_emu::estimates {

struct Demands {
    // Of the busiest multiprocessor
    double issue = 0; // its schedulers, or its units for floats, integers or special functions
    double doubles = 0;
    double l1 = 0;
    // Of the card
    double l2 = 0;
    double memory = 0;
    double atomics = 0;
    double link = 0; // to the host's memory
    double blockStarts = 0;
    // If no warp ever had to wait for a unit
    double latency = 0;

    // The launch's length, without that of an empty one.
    [[nodiscard]] double combined() const;
};

class Machine {
public:
    Machine(const Profile& profile, const MemoryTraffic& traffic, const CardModel& card);

    [[nodiscard]] Demands demands() const;
    // Those that follow from these counts alone, such as one line's.
    [[nodiscard]] Demands demandsOf(const Counters& counters) const;
    // For that many passes, summed over the grid.
    [[nodiscard]] double secondsForPasses(double passes) const;

    const Profile& profile;
    const MemoryTraffic& traffic;
    const CardModel& card;
    Counters totals;

private:
    double m_secondsForCycle; // for each one that is counted over the whole grid
};

} // namespace warpdesk_emu::estimates
