// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/code_sites.h"

// What a profiler's counters would show. Instructions and requests are those of whole warps.
namespace warpdesk_emu::estimates {

enum class Counter {
    Instructions,
    ActiveLanes, // summed over the instructions
    IdleLanes, // those that the warp has, and that took another path
    RoutineInstructions, // in divisions, roots and the maths library
    Floats,
    Integers,
    Doubles,
    Specials,
    TensorSteps,

    // A pass is one turn of a multiprocessor's first-level cache, which shared memory is part of.
    LoadRequests,
    LoadSectors,
    IdealLoadSectors,
    LoadPasses,
    IdealLoadPasses,
    StoreRequests,
    StoreSectors,
    IdealStoreSectors,
    StorePasses,
    IdealStorePasses,
    SharedRequests,
    SharedLanes, // summed over the requests
    SharedPasses,
    IdealSharedPasses,
    OtherPasses, // shuffles and local arrays
    ConstantCycles,

    // L2's work is counted in the time that it takes to read one sector.
    L2LoadWork,
    L2StoreWork,
    IdealL2Work, // if each request's bytes lay side by side
    NewBytes, // that the card's memory would move if no two blocks shared any
    NewLoadedBytes,
    UsedBytes, // what the threads asked for in those requests
    HostBytes,
    AtomicSectors,
    GlobalAtomics,
    SharedAtomicRequests,
    SharedAtomicRivals, // the most lanes on one address, summed over the requests
    SharedAtomicPasses,
    WaitCycles,
    Count,
};

class Counters {
public:
    double& operator[](Counter counter) { return m_values[static_cast<std::size_t>(counter)]; }
    double operator[](Counter counter) const { return m_values[static_cast<std::size_t>(counter)]; }

    void add(const Counters& more, double weight = 1)
    {
        for (std::size_t i = 0; i < m_values.size(); ++i)
            m_values[i] += weight * more.m_values[i];
    }

private:
    std::array<double, static_cast<std::size_t>(Counter::Count)> m_values{};
};

// By LineIndex.
using LineCounters = std::vector<Counters>;

} // namespace warpdesk_emu::estimates
