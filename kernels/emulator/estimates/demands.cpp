// SPDX-License-Identifier: MIT
#include "estimates/demands.h"

#include <algorithm>
#include <cmath>

namespace warpdesk_emu::estimates {
namespace {

constexpr double instructionsInCycle = 3.6; // four schedulers, which seldom all have a warp ready
constexpr double integerShareOfItsUnit = 0.65; // the units for floats take the multiplies
constexpr double usualShareOfL2Rate = 0.72; // a card's file has the rate for data in the nearer half
constexpr double deviationsOfUnluckiest = 2.4; // the largest of some dozens of normal values
constexpr double l2WorkInCycle = 2; // what one multiprocessor's link to L2 carries

// Parts that are nearly as busy as the busiest make each other wait. This power follows the rate of an H100's memory
// against the loads in flight.
double norm(std::initializer_list<double> times, double power = 2.5)
{
    double sum = 0;
    for (const double time : times)
        sum += std::pow(time, power);
    return std::pow(sum, 1 / power);
}

} // namespace

double Demands::combined() const
{
    const double beyond = norm({l2, memory, atomics, link}, 4);
    return norm({norm({norm({issue, doubles, l1, beyond}, 4), latency}), blockStarts}, 8);
}

Machine::Machine(const Profile& ofLaunch, const MemoryTraffic& itsTraffic, const CardModel& itsCard)
    : profile(ofLaunch)
    , traffic(itsTraffic)
    , card(itsCard)
{
    for (const Counters& line : profile.lines)
        totals.add(line);
    const double blocks = profile.residency.blocksInGrid;
    const double busiestShare
        = profile.busiestBlock[Counter::Instructions] / std::max(totals[Counter::Instructions], 1.0);
    // Where blocks differ, one multiprocessor is dealt more than its share of those that run last.
    const double each = std::ceil(blocks / card.multiprocessors);
    const double unluckiest
        = each + deviationsOfUnluckiest * profile.unevenness * std::sqrt(profile.residency.blocksOnProcessor);
    const double share = std::max(std::min(unluckiest / blocks, each * busiestShare), busiestShare);
    m_secondsForCycle = std::clamp(share, each / blocks, 1.0) / card.clockHertz;
}

double Machine::secondsForPasses(double passes) const
{
    return passes * lineBytes / card.l1BytesPerCycle * m_secondsForCycle;
}

Demands Machine::demandsOf(const Counters& counters) const
{
    const auto cycles = [&](Counter counter, double lanes) { return counters[counter] * lanesPerWarp / lanes; };
    Demands demands;
    demands.issue = m_secondsForCycle
        * std::max({counters[Counter::Instructions] / instructionsInCycle, cycles(Counter::Floats, card.floatLanes),
            integerShareOfItsUnit * cycles(Counter::Integers, card.integerLanes),
            cycles(Counter::Specials, card.specialLanes),
            counters[Counter::TensorSteps] * 2 * productsInTensorStep * card.multiprocessors * card.clockHertz
                / std::max(card.tensorOperationsPerSecond, 1.0)});
    demands.doubles = m_secondsForCycle * cycles(Counter::Doubles, card.doubleLanes);
    demands.l1 = std::max(m_secondsForCycle * counters[Counter::ConstantCycles],
        secondsForPasses(counters[Counter::LoadPasses] + counters[Counter::StorePasses]
            + counters[Counter::SharedPasses] + counters[Counter::SharedAtomicPasses]
            + counters[Counter::OtherPasses]));
    const double l2Work = counters[Counter::L2LoadWork] + counters[Counter::L2StoreWork];
    demands.l2 = l2Work
        * std::max(sectorBytes / (usualShareOfL2Rate * card.l2BytesPerSecond), m_secondsForCycle / l2WorkInCycle);
    demands.memory = (traffic.readBytes + traffic.writtenBytes) / card.memoryBytesPerSecond
        * counters[Counter::NewBytes] / std::max(totals[Counter::NewBytes], 1.0);
    demands.atomics = std::max(counters[Counter::AtomicSectors] / card.atomicSectorsPerSecond,
        profile.hotSpotSeconds * counters[Counter::AtomicSectors] / std::max(totals[Counter::AtomicSectors], 1.0));
    demands.link = counters[Counter::HostBytes] / card.pinnedBytesPerSecond;
    return demands;
}

Demands Machine::demands() const
{
    const Residency& residency = profile.residency;
    Demands demands = demandsOf(totals);
    demands.blockStarts = residency.blocksInGrid * card.blockStartSeconds;
    // A request waits for the slowest of its sectors.
    const double missRate = 1 - std::pow(1 - traffic.missRate, 2);
    const double waves = residency.blocksInGrid / residency.blocksOnCard;
    const double mean = profile.meanBlock.at(missRate);
    const double cycles = std::max((waves < 4 ? std::ceil(waves) : waves) * mean, profile.longestBlock.at(missRate));
    demands.latency = cycles / card.clockHertz;
    return demands;
}

} // namespace warpdesk_emu::estimates
