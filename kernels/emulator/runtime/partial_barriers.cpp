// SPDX-License-Identifier: MIT
#include "runtime/block_runner.h"
#include "runtime/checks.h"

// Barriers for some of a block's warps. They are rare enough to spin for.
namespace warpdesk_emu {

template <typename IsOpen>
void BlockRunner::spinUntil(IsOpen isOpen, Site site)
{
    while (!isOpen())
        pause(Pause::ToSpin, site);
    noteSpinning(false);
    if (checks::isChecking)
        checks::leaveTile();
}

void BlockRunner::waitForTile(unsigned threads, Site site)
{
    ensureScheduling();
    unsigned& arrivals = m_tileArrivals[(m_running / threads * threads + threads / 2) / lanesPerWarp];
    const unsigned round = arrivals++ / threads;
    if (checks::isChecking)
        checks::arriveAtTile();
    spinUntil([&] { return arrivals / threads != round; }, site);
}

// A GPU counts whole warps, however many of their lanes are left.
void BlockRunner::arriveAtNamedBarrier(unsigned name, unsigned threads, bool waits, Site site)
{
    if (name >= m_namedBarriers.size() || threads == 0 || threads % lanesPerWarp != 0)
        refuse("a barrier whose number is over 15, or whose count of threads is not a multiple of 32");
    ensureScheduling();
    if (checks::isChecking)
        checks::arriveAtTile();
    const Warp::Request wholeWarp{WarpOperation::Sync, ~Lanes{0}};
    waitForLanes(wholeWarp, site);
    NamedBarrier& barrier = m_namedBarriers[name];
    const unsigned warp = m_running / lanesPerWarp;
    if (m_running % lanesPerWarp == static_cast<unsigned>(__builtin_ctz(m_warps[warp].live()))) {
        barrier.waitingWarps |= waits ? 1U << warp : 0;
        if (++barrier.arrivedWarps >= threads / lanesPerWarp)
            barrier = {};
    }
    waitForLanes(wholeWarp, site);
    if (waits)
        spinUntil([&] { return (barrier.waitingWarps >> warp & 1U) == 0; }, site);
}

void waitForTile(unsigned threads)
{
    runner().waitForTile(threads, WARPDESK_EMU_OWN_CALLER);
}

void arriveAtNamedBarrier(unsigned name, unsigned threads, bool waits)
{
    runner().arriveAtNamedBarrier(name, threads, waits, WARPDESK_EMU_OWN_CALLER);
}

} // namespace warpdesk_emu
