// SPDX-License-Identifier: MIT
#include "estimates/contention.h"

#include "estimates/banks.h"
#include "estimates/caches.h"

#include <algorithm>
#include <utility>

namespace warpdesk_emu::estimates {
namespace {

// One slice of L2 serves 256 or 512 bytes in a row, depending on where they lie, and one sector's atomics at a time. An
// integer's take less than a float's.
constexpr Address sliceBytes = 384;
constexpr double integerShare = 0.42;
// In shared memory a float's atomic is a loop of compare-and-swap, which other warps on the same words make longer.
constexpr double passesInLoop = 3;
constexpr double passesLostToOtherWarps = 6;

// The most lanes on one address, among those in order from `first`.
unsigned mostRivals(const Address* first, const Address* last)
{
    unsigned most = 0;
    for (const Address* next = first; first != last; first = next) {
        next = std::upper_bound(first, last, *first);
        most = std::max(most, static_cast<unsigned>(next - first));
    }
    return most;
}

// nvcc makes one atomic for the warp where it can tell that all lanes have one address, and the order cannot matter.
bool isCombined(const Step& step, const Address* sorted)
{
    const checks::Use use = step.site->use;
    return !step.site->isOnReals && (use == checks::Use::AtomicCount || use == checks::Use::AtomicOther)
        && step.addressOrigin != Origin::Memory && sorted[0] == sorted[step.laneCount - 1];
}

bool isSwap(const Step& step)
{
    return step.site->use == checks::Use::AtomicCompare;
}

// How much a block's threads get in each other's way in shared memory.
struct Crowding {
    explicit Crowding(const BlockRun& run)
    {
        std::unordered_set<Address> words;
        double swaps = 0;
        for (const WarpRun& warp : run.warps) {
            for (const Step& step : warp.steps) {
                if (step.direction != Direction::Atomic || step.space != MemorySpace::Shared
                    || !(step.site->isOnReals || isSwap(step)))
                    continue;
                words.insert(warp.addressesOf(step), warp.addressesOf(step) + step.laneCount);
                swaps += isSwap(step) ? step.laneCount : 0;
            }
        }
        const auto threads = static_cast<double>(run.warps.size() * lanesPerWarp);
        const auto wordCount = static_cast<double>(std::max<std::size_t>(words.size(), 1));
        chanceOfOtherWarp = std::min(1.0, (threads - lanesPerWarp) / (4 * wordCount));
        triesForSwap = std::max(1.0, std::min(swaps, threads) / wordCount);
    }

    double chanceOfOtherWarp; // wanting the same word at the same time
    // Here each thread's compare-and-swap succeeds at once. On a GPU, each that does makes its rivals try again.
    double triesForSwap;
};

void addShared(const Step& step, const Address* sorted, const Crowding& crowding, Counters& counters)
{
    const unsigned banks = passesOf(sorted, step.laneCount, std::min(step.bytes, 4U), false).actual;
    // The hardware counts the lanes that add a constant to one word.
    const bool isCounted = step.site->use == checks::Use::AtomicCount && step.operandOrigin == Origin::Constants
        && !step.site->isOnReals && step.bytes == 4;
    const unsigned rivals = isCounted || isCombined(step, sorted) ? 1 : mostRivals(sorted, sorted + step.laneCount);
    const bool isLoop = !isSwap(step) && (step.site->isOnReals || step.bytes != 4);
    const double passes = (banks + rivals - 1) * (isSwap(step) ? crowding.triesForSwap : 1);
    counters[Counter::SharedAtomicRequests] += step.weight;
    counters[Counter::SharedAtomicRivals] += step.weight * mostRivals(sorted, sorted + step.laneCount);
    counters[Counter::SharedAtomicPasses] += step.weight
        * (isLoop ? passesInLoop * passes + passesLostToOtherWarps * crowding.chanceOfOtherWarp * rivals : passes);
}

} // namespace

void Contention::add(const BlockRun& run, double weight, LineCounters& lines)
{
    ++m_blocks;
    const Crowding crowding(run);
    std::array<Address, lanesPerWarp> sorted{};
    for (const WarpRun& warp : run.warps) {
        for (const Step& step : warp.steps) {
            if (step.direction != Direction::Atomic || step.space == MemorySpace::None)
                continue;
            std::sort(sorted.begin(), std::copy_n(warp.addressesOf(step), step.laneCount, sorted.begin()));
            if (step.space == MemorySpace::Shared)
                addShared(step, sorted.data(), crowding, lines[step.site->line]);
            else
                addGlobal(step, sorted.data(), weight, lines[step.site->line]);
        }
    }
}

void Contention::addGlobal(const Step& step, const Address* sorted, double weight, Counters& counters)
{
    const Address* const end = sorted + (isCombined(step, sorted) ? 1 : step.laneCount);
    const auto endOfPiece = [&](const Address* first, Address bytes) {
        return std::lower_bound(first, end, (*first / bytes + 1) * bytes);
    };
    for (const Address* first = sorted; first != end;) {
        const Address* const last = endOfPiece(first, sliceBytes);
        unsigned passes = 0;
        for (const Address* sector = first; sector != last; sector = endOfPiece(sector, sectorBytes))
            passes += mostRivals(sector, endOfPiece(sector, sectorBytes));
        const unsigned rivals = mostRivals(first, last);
        const double seconds = step.weight * m_card.contendedAtomicSeconds
            * std::max<double>(integerShare * passes, step.site->isOnReals ? rivals : 0);
        const double atomics = step.weight * static_cast<double>(last - first);

        Slice& slice = m_slices[*first / sliceBytes];
        slice.blocks += std::exchange(slice.latestBlock, m_blocks) != m_blocks ? 1 : 0;
        slice.sampledSeconds += seconds;
        slice.scaledSeconds += weight * seconds;
        if (isSwap(step)) {
            slice.swaps += weight * atomics;
            slice.swappedWords.insert(first, last);
            m_swaps += weight * atomics;
        }
        counters[Counter::AtomicSectors] += step.weight * passes;
        counters[Counter::GlobalAtomics] += atomics;
        first = last;
    }
}

// For each swap that succeeds on a word, all the others in flight there fail, and queue up again.
double Contention::secondsOfRetries(const Slice& slice) const
{
    if (slice.swaps == 0)
        return 0;
    const auto words = static_cast<double>(slice.swappedWords.size());
    const double rivals = std::min(m_swaps / 2, m_threadsInFlight) * slice.swaps / m_swaps;
    const double round
        = std::max(rivals * integerShare * m_card.contendedAtomicSeconds, m_card.l2LatencyCycles / m_card.clockHertz);
    return rivals > words ? slice.swaps / words * round : 0;
}

// A place that few of the sampled blocks touched is theirs alone, and says nothing of the others.
double Contention::secondsOfHotSpot() const
{
    double hottest = 0;
    for (const auto& [number, slice] : m_slices) {
        const bool isCommon = slice.blocks >= std::min(m_blocks, 3U) && 8 * slice.blocks > m_blocks;
        hottest = std::max(hottest, isCommon ? slice.scaledSeconds + secondsOfRetries(slice) : slice.sampledSeconds);
    }
    return hottest;
}

} // namespace warpdesk_emu::estimates
