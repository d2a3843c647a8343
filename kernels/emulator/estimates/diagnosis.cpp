// SPDX-License-Identifier: MIT
#include "estimates/diagnosis.h"

#include "runtime/device_limits.h"

#include <algorithm>

namespace warpdesk_emu::estimates {
namespace {

// Something is blamed if it makes the work this many times what it need be.
constexpr double blamedExcess = 1.6;
constexpr double issueAtPeak = 0.85; // a profiler judges each part against its peak rate
constexpr double leastShare = 0.1;
constexpr std::size_t mostLines = 5;

double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

bool isScattered(const Counters& counters)
{
    return counters[Counter::LoadSectors] + counters[Counter::StoreSectors]
        > blamedExcess * (counters[Counter::IdealLoadSectors] + counters[Counter::IdealStoreSectors]);
}

bool isDivergent(const Counters& counters)
{
    return counters[Counter::IdleLanes] > (blamedExcess - 1) * counters[Counter::ActiveLanes];
}

// A request for a few lanes takes shared memory as long as one for all.
bool hasThinRequests(const Counters& counters)
{
    return counters[Counter::SharedLanes] < counters[Counter::SharedRequests] * lanesPerWarp / 3;
}

double threadsInFlight(const Machine& machine)
{
    return machine.profile.residency.blocksOnCard * machine.profile.threads;
}

double threadsHeld(const Machine& machine)
{
    return machine.card.multiprocessors * card().threadsPerProcessor;
}

Limiter limiterOfL1(const Machine& machine)
{
    const Counters& counters = machine.totals;
    const double plain = counters[Counter::IdealLoadPasses] + counters[Counter::IdealStorePasses]
        + counters[Counter::IdealSharedPasses];
    const double conflicts = counters[Counter::SharedPasses] - counters[Counter::IdealSharedPasses];
    const double scattered = counters[Counter::LoadPasses] + counters[Counter::StorePasses]
        - counters[Counter::IdealLoadPasses] - counters[Counter::IdealStorePasses];
    const double atomics = counters[Counter::SharedAtomicPasses];
    const double worst = std::max({conflicts, scattered, atomics});
    if (worst < (blamedExcess - 1) * plain || worst < counters[Counter::OtherPasses] / 3)
        return hasThinRequests(counters) && 2 * counters[Counter::SharedPasses] > plain ? Limiter::Divergence
                                                                                        : Limiter::MemoryTraffic;
    if (worst == scattered)
        return isScattered(counters) ? Limiter::Uncoalesced : Limiter::MemoryTraffic;
    return worst == conflicts ? Limiter::BankConflicts : Limiter::Atomics;
}

// What a line costs in one of the card's parts, and the name that that deserves.
class LineJudge {
public:
    LineJudge(const Machine& machine, LineIndex line, double seconds)
        : m_machine(machine)
        , m_counters(machine.profile.lines[line])
        , m_demands(machine.demandsOf(m_counters))
        , m_line(sourceLines()[line])
        , m_seconds(seconds)
    {
    }

    [[nodiscard]] LineCost globalMemory() const
    {
        const Counters& c = m_counters;
        const double loadPasses = m_machine.secondsForPasses(c[Counter::LoadPasses]);
        const double caches = std::max(m_demands.l2, loadPasses + m_machine.secondsForPasses(c[Counter::StorePasses]));
        const double seconds = std::max({caches, m_demands.memory, m_demands.link});
        const bool wastesBytes = c[Counter::NewBytes] > blamedExcess * c[Counter::UsedBytes];
        if (isScattered(c) && (caches > m_demands.memory / 2 || wastesBytes)) {
            if (c[Counter::StoreSectors] - c[Counter::IdealStoreSectors]
                >= c[Counter::LoadSectors] - c[Counter::IdealLoadSectors])
                return perRequest(Cost::UncoalescedStore, seconds, Counter::StoreSectors, Counter::IdealStoreSectors,
                    Counter::StoreRequests);
            return perRequest(
                Cost::UncoalescedLoad, seconds, Counter::LoadSectors, Counter::IdealLoadSectors, Counter::LoadRequests);
        }
        const double share = ratio(c[Counter::NewBytes], m_machine.totals[Counter::NewBytes]);
        const double distinct = share * m_machine.traffic.distinctBytes;
        const double asked = c[Counter::LoadSectors] * sectorBytes;
        const double loaded = m_machine.traffic.distinctReadBytes
            * ratio(c[Counter::NewLoadedBytes], m_machine.totals[Counter::NewLoadedBytes]);
        if (caches > m_demands.memory && asked > 3 * loaded)
            return cost(Cost::RepeatedLoads, seconds, asked, std::max<double>(loaded, sectorBytes));
        const double moved = m_demands.memory * m_machine.card.memoryBytesPerSecond;
        return cost(Cost::Traffic, seconds, std::max(moved, distinct), distinct);
    }

    [[nodiscard]] LineCost sharedMemory() const
    {
        const double seconds = m_machine.secondsForPasses(m_counters[Counter::SharedPasses]);
        if (m_counters[Counter::SharedPasses] > blamedExcess * m_counters[Counter::IdealSharedPasses])
            return perRequest(Cost::BankConflicts, seconds, Counter::SharedPasses, Counter::IdealSharedPasses,
                Counter::SharedRequests);
        if (hasThinRequests(m_counters))
            return cost(Cost::Divergence, seconds,
                ratio(m_counters[Counter::SharedLanes], m_counters[Counter::SharedRequests]), lanesPerWarp);
        return cost(Cost::SharedTraffic, seconds, m_counters[Counter::IdealSharedPasses] * lineBytes, 0);
    }

    [[nodiscard]] LineCost atomics() const
    {
        const double shared = m_machine.secondsForPasses(m_counters[Counter::SharedAtomicPasses]);
        if (shared < m_demands.atomics)
            return cost(Cost::GlobalAtomics, m_demands.atomics, m_counters[Counter::GlobalAtomics], 0);
        return cost(Cost::SharedAtomics, shared,
            ratio(m_counters[Counter::SharedAtomicRivals], m_counters[Counter::SharedAtomicRequests]), 1);
    }

    [[nodiscard]] LineCost instructions() const
    {
        const Counters& c = m_counters;
        const double lanes = ratio(c[Counter::ActiveLanes], c[Counter::Instructions]);
        const double perThread = lanes / (m_machine.profile.residency.blocksInGrid * m_machine.profile.threads);
        if (m_demands.doubles >= m_demands.issue * 0.9 && m_demands.doubles > 0)
            return cost(Cost::DoublePrecision, m_demands.doubles, c[Counter::Doubles] * perThread, 0);
        if (isDivergent(c))
            return cost(Cost::Divergence, m_demands.issue, lanes, lanesPerWarp);
        const bool isInRoutines = 2 * c[Counter::RoutineInstructions] > c[Counter::Instructions];
        return cost(isInRoutines ? Cost::SlowFunctions : Cost::Arithmetic, m_demands.issue,
            c[Counter::Instructions] * perThread, 0);
    }

    [[nodiscard]] LineCost waiting() const
    {
        return cost(Cost::Waiting,
            m_seconds * ratio(m_counters[Counter::WaitCycles], m_machine.totals[Counter::WaitCycles]),
            threadsInFlight(m_machine), threadsHeld(m_machine));
    }

private:
    [[nodiscard]] LineCost cost(Cost kind, double seconds, double actual, double ideal) const
    {
        return {m_line, kind, std::min(seconds / m_seconds, 1.0), actual, ideal};
    }

    [[nodiscard]] LineCost perRequest(Cost kind, double seconds, Counter actual, Counter ideal, Counter requests) const
    {
        return cost(kind, seconds, ratio(m_counters[actual], m_counters[requests]),
            ratio(m_counters[ideal], m_counters[requests]));
    }

    const Machine& m_machine;
    const Counters& m_counters;
    Demands m_demands;
    const Line& m_line;
    double m_seconds;
};

} // namespace

Limiter limiterOf(const Machine& machine)
{
    Demands demands = machine.demands();
    const double combined = demands.combined();
    demands.issue *= issueAtPeak;
    const Counters& totals = machine.totals;
    const double busiest = std::max(
        {demands.issue, demands.doubles, demands.l1, demands.l2, demands.memory, demands.atomics, demands.link});
    if (combined < 1.5 * machine.card.emptyKernelSeconds || demands.blockStarts > std::max(busiest, demands.latency))
        return Limiter::Launch;
    const bool isUnderused
        = threadsInFlight(machine) <= threadsHeld(machine) / 2 || machine.profile.threads < lanesPerWarp;
    const bool leavesProcessorsIdle = machine.profile.residency.blocksInGrid <= machine.card.multiprocessors / 2;
    if ((leavesProcessorsIdle && busiest != demands.atomics) || (isUnderused && demands.latency > 1.5 * busiest))
        return Limiter::TooLittleParallelWork;
    if (busiest == demands.atomics)
        return Limiter::Atomics;
    if (busiest == demands.l1)
        return limiterOfL1(machine);
    if (busiest == demands.issue || busiest == demands.doubles) {
        if (isDivergent(totals))
            return Limiter::Divergence;
        return demands.doubles > demands.issue / 2 ? Limiter::DoublePrecision : Limiter::Arithmetic;
    }
    const bool wastesBytes = totals[Counter::NewBytes] > blamedExcess * totals[Counter::UsedBytes];
    const bool wastesRequests
        = totals[Counter::L2LoadWork] + totals[Counter::L2StoreWork] > blamedExcess * totals[Counter::IdealL2Work];
    return isScattered(totals) && (wastesBytes || wastesRequests) ? Limiter::Uncoalesced : Limiter::MemoryTraffic;
}

std::vector<LineCost> costliestLines(const Machine& machine, Limiter limiter, double seconds)
{
    std::vector<LineCost> costs;
    for (LineIndex line = 1; line < machine.profile.lines.size(); ++line) {
        const LineJudge judge(machine, line, seconds);
        std::vector<LineCost> own{judge.globalMemory(), judge.sharedMemory(), judge.atomics(), judge.instructions()};
        if (limiter == Limiter::TooLittleParallelWork)
            own.push_back(judge.waiting());
        const auto costsLess = [](const LineCost& a, const LineCost& b) { return a.share < b.share; };
        if (const LineCost& most = *std::max_element(own.begin(), own.end(), costsLess); most.share >= leastShare)
            costs.push_back(most);
    }
    std::stable_sort(
        costs.begin(), costs.end(), [](const LineCost& a, const LineCost& b) { return a.share > b.share; });
    costs.resize(std::min(costs.size(), mostLines));
    // Lines that keep different parts busy overlap in time, and then share it.
    double total = 0;
    for (const LineCost& cost : costs)
        total += cost.share;
    for (LineCost& cost : costs)
        cost.share /= std::max(total, 1.0);
    return costs;
}

} // namespace warpdesk_emu::estimates
