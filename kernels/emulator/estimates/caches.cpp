// SPDX-License-Identifier: MIT
#include "estimates/caches.h"

#include "estimates/banks.h"
#include "runtime/memory.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace warpdesk_emu::estimates {
namespace {

// What L2 spends on a request for one line, in the time of reading a sector.
constexpr double leastLoadWork = 1.25;
constexpr double leastStoreWork = 2.65;
// The card's memory reads two sectors at a time, and loses time on bursts that lie alone.
constexpr double leastBurstBytes = 80;
constexpr unsigned linesInPass = 4; // whose tags L1 looks up together
constexpr double cyclesForConstant = 2;
// Rounds within which a load that finds its line in L1 still waits for another warp's miss.
constexpr std::uint32_t roundsInFlight = 1;

unsigned sectorsIn(unsigned mask)
{
    return static_cast<unsigned>(__builtin_popcount(mask));
}

double memoryBytesOf(unsigned sectors, bool isWrite)
{
    if (sectors == 0)
        return 0;
    const unsigned bursts = ((sectors & 3U) != 0 ? 1 : 0) + ((sectors & 12U) != 0 ? 1 : 0);
    return std::max<double>(isWrite ? sectorBytes * sectorsIn(sectors) : 2 * sectorBytes * bursts, leastBurstBytes);
}

// Adds the sectors, and gives how much more that moves.
double addSectors(std::uint8_t& known, unsigned sectors, bool isWrite)
{
    const double before = memoryBytesOf(known, isWrite);
    known |= sectors;
    return memoryBytesOf(known, isWrite) - before;
}

void extend(Span& range, Span more)
{
    const Address begin = range.bytes == 0 ? more.begin : std::min(range.begin, more.begin);
    range = {begin, std::max(range.end(), more.end()) - begin};
}

unsigned distinctAmong(const Address* addresses, unsigned lanes)
{
    if (std::is_sorted(addresses, addresses + lanes))
        return 1
            + static_cast<unsigned>(std::inner_product(
                addresses + 1, addresses + lanes, addresses, 0, std::plus<>(), std::not_equal_to<>()));
    unsigned count = 0;
    for (unsigned lane = 0; lane < lanes; ++lane)
        count += std::find(addresses, addresses + lane, addresses[lane]) == addresses + lane ? 1 : 0;
    return count;
}

} // namespace

// The cache has two halves, and each may keep a copy of the other's lines.
double shareKeptInL2(double bytes, const CardModel& card)
{
    constexpr double allKept = 0.5;
    constexpr double noneKept = 0.85;
    return std::clamp((noneKept - bytes / card.l2Bytes) / (noneKept - allKept), 0.0, 1.0);
}

Caches::Caches(const CardModel& card, const Residency& residency)
    : m_card(card)
    , m_residency(residency)
    , m_linesInL1(std::max(card.l1Bytes / residency.blocksOnProcessor - static_cast<double>(residency.sharedBytes),
                      card.l1Bytes / 8 / residency.blocksOnProcessor)
          / lineBytes)
    , m_table(1 << 10)
{
}

// The warps take turns, a request each, and wait for each other at barriers.
void Caches::serve(BlockRun& run, double weight, bool continuesRun, LineCounters& lines)
{
    ++m_block;
    m_fills = 0;
    m_weight = weight;
    m_isInRun = continuesRun;
    std::vector<std::size_t> next(run.warps.size());
    for (unsigned phase = 0, unfinished = 1; unfinished > 0; ++m_round) {
        bool hasServed = false;
        unfinished = 0;
        for (std::size_t w = 0; w < run.warps.size(); ++w) {
            std::vector<Step>& steps = run.warps[w].steps;
            std::size_t& i = next[w];
            while (i < steps.size() && steps[i].space == MemorySpace::None)
                ++i;
            unfinished += i < steps.size() ? 1 : 0;
            if (i == steps.size() || steps[i].phase > phase)
                continue;
            serveStep(run.warps[w], steps[i], lines[steps[i].site->line]);
            hasServed = true;
            ++i;
        }
        phase += hasServed ? 0 : 1;
    }
}

// A GPU moves 1, 2, 4, 8 or 16 bytes at a time, so a struct of another size takes several requests.
void Caches::serveStep(const WarpRun& warp, Step& step, Counters& counters)
{
    const bool isOneRequest = (step.site->isAligned || step.space == MemorySpace::Shared) && step.bytes <= 16
        && (step.bytes & (step.bytes - 1)) == 0;
    const unsigned bytes = isOneRequest ? step.bytes : std::min(4U, step.bytes & (~step.bytes + 1));
    std::array<Address, lanesPerWarp> addresses{};
    for (unsigned offset = 0; offset < step.bytes; offset += bytes) {
        std::transform(warp.addressesOf(step), warp.addressesOf(step) + step.laneCount, addresses.begin(),
            [&](Address address) { return address + offset; });
        if (step.space == MemorySpace::Constant) {
            step.passes += static_cast<float>(cyclesForConstant * distinctAmong(addresses.data(), step.laneCount));
        } else if (step.space != MemorySpace::Shared) {
            serveGlobal(addresses.data(), bytes, step, counters);
        } else if (step.direction != Direction::Atomic) {
            const Passes passes = passesOf(addresses.data(), step.laneCount, bytes, true);
            step.passes += static_cast<float>(passes.actual);
            counters[Counter::SharedRequests] += step.weight;
            counters[Counter::SharedLanes] += step.weight * step.laneCount;
            counters[Counter::SharedPasses] += step.weight * passes.actual;
            counters[Counter::IdealSharedPasses] += step.weight * passes.ideal;
        }
    }
}

Caches::Touches Caches::touchesOf(const Address* addresses, unsigned lanes, unsigned bytes)
{
    Touches touches; // NOLINT(*-member-init): only those counted are read
    Address highest = 0;
    for (unsigned lane = 0; lane < lanes; ++lane) {
        const Address line = addresses[lane] / lineBytes;
        unsigned i = touches.count;
        if (line <= highest)
            while (i > 0 && touches.lines[i - 1].line != line)
                --i;
        if (line > highest || i == 0)
            touches.lines[(i = ++touches.count) - 1] = {line, 0};
        const auto first = static_cast<unsigned>(addresses[lane] % lineBytes);
        touches.lines[i - 1].sectors |= 1U << first / sectorBytes | (1U << (first + bytes - 1) / sectorBytes & 15U);
        highest = std::max(highest, line);
    }
    return touches;
}

Caches::Served Caches::serveLines(const Touches& touches, Step& step, Traffic& traffic)
{
    const bool isLoad = step.direction == Direction::Load;
    Served served;
    for (unsigned i = 0; i < touches.count; ++i) {
        const Touch& touch = touches.lines[i];
        CacheLine& line = lineNumbered(touch.line);
        const bool isFar = (m_fills - line.fills) * m_residency.blocksOnCard * step.weight * lineBytes > m_card.l2Bytes;
        if (isFar && (line.byBlock[0] & touch.sectors) != 0)
            traffic.farBytes += m_weight * step.weight * memoryBytesOf(touch.sectors, !isLoad);
        const unsigned passed = isLoad ? loadThroughL1(line, touch.sectors, step) : touch.sectors;
        line.fills = m_fills;
        served.sectors += sectorsIn(touch.sectors);
        if (passed == 0)
            continue;
        served.passedSectors += sectorsIn(passed);
        served.l2Work += isLoad ? std::max<double>(sectorsIn(passed), leastLoadWork)
                                : std::max(storeWorkForSector * sectorsIn(passed), leastStoreWork);
        const double more = step.space == MemorySpace::Host ? 0 : passToL2(line, passed, traffic, step);
        if (more > 0 && isLoad)
            step.level = Level::Beyond;
        served.newBytes += more;
    }
    return served;
}

void Caches::serveGlobal(const Address* addresses, unsigned bytes, Step& step, Counters& counters)
{
    const Touches touches = touchesOf(addresses, step.laneCount, bytes);
    const bool isLoad = step.direction == Direction::Load;
    Traffic& traffic = footprintOf(step.allocation).traffic[isLoad ? 0 : 1];
    const double asked = distinctAmong(addresses, step.laneCount) * bytes;
    step.level = isLoad ? step.level : Level::L2;
    step.lines = static_cast<unsigned char>(touches.count);
    const auto [sectors, passedSectors, work, newBytes] = serveLines(touches, step, traffic);
    traffic.askedBytes += m_weight * step.weight * asked;

    const auto add = [&](Counter counter, double amount) { counters[counter] += step.weight * amount; };
    const double idealSectors = std::ceil(asked / sectorBytes);
    add(Counter::NewBytes, newBytes);
    add(Counter::NewLoadedBytes, isLoad ? newBytes : 0);
    add(Counter::UsedBytes, asked);
    add(Counter::HostBytes, step.space == MemorySpace::Host ? passedSectors * sectorBytes : 0);
    if (step.direction == Direction::Atomic)
        return;
    const Passes banks = passesOf(addresses, step.laneCount, bytes, false);
    const double passes = std::max(banks.actual, (touches.count + linesInPass - 1) / linesInPass);
    step.passes += static_cast<float>(passes);
    add(isLoad ? Counter::LoadRequests : Counter::StoreRequests, 1);
    add(isLoad ? Counter::LoadSectors : Counter::StoreSectors, sectors);
    add(isLoad ? Counter::IdealLoadSectors : Counter::IdealStoreSectors, idealSectors);
    add(isLoad ? Counter::LoadPasses : Counter::StorePasses, passes);
    add(isLoad ? Counter::IdealLoadPasses : Counter::IdealStorePasses, banks.ideal);
    add(isLoad ? Counter::L2LoadWork : Counter::L2StoreWork, work);
    add(Counter::IdealL2Work, std::min(work, (isLoad ? 1 : storeWorkForSector) * std::max(idealSectors, 1.0)));
}

// Gives the sectors that miss. A small array soon stays in each multiprocessor's L1 from one block to the next.
unsigned Caches::loadThroughL1(CacheLine& line, unsigned sectors, Step& step)
{
    const bool isVolatile = step.site->use == checks::Use::VolatileRead;
    const bool staysInL1 = step.allocation != nullptr && m_residency.blocksInGrid > 2 * m_residency.blocksOnCard
        && static_cast<double>(step.allocation->span.bytes)
            < m_linesInL1 * lineBytes * m_residency.blocksOnProcessor / 2;
    if (staysInL1 && !isVolatile)
        return 0;
    if (m_fills - line.fills > m_linesInL1 || isVolatile)
        line.inL1 = 0;
    m_fills += line.inL1 == 0 ? 1 : 0;
    const unsigned missed = sectors & ~unsigned{line.inL1};
    line.inL1 |= sectors;
    if (missed != 0)
        line.filledInRound = m_round;
    if (m_round - line.filledInRound < roundsInFlight)
        step.level = std::max(step.level, missed != 0 ? Level::L2 : Level::Beyond);
    return missed;
}

// Gives the bytes that are new to the block.
double Caches::passToL2(CacheLine& line, unsigned sectors, Traffic& traffic, const Step& step)
{
    const bool isWrite = step.direction != Direction::Load;
    const std::size_t side = isWrite ? 1 : 0;
    const double bytes = addSectors(line.byBlock[side], sectors, isWrite);
    const Span span{line.number * lineBytes, lineBytes};
    traffic.bytes += m_weight * step.weight * bytes;
    extend(traffic.range, span);
    if (m_isInRun) {
        traffic.runBytes += bytes;
        traffic.distinctRunBytes += addSectors(line.byRun[side], sectors, isWrite);
        extend(traffic.runRange, span);
    }
    traffic.longestLoop = std::max<double>(traffic.longestLoop, step.weight);
    return bytes;
}

Caches::CacheLine& Caches::placeOfLine(Address number)
{
    // Neighbours stay together, so that walking through an array walks through the table.
    std::size_t i = ((number >> 3U) * 0x9E37'79B9'7F4A'7C15ULL >> 32U << 3U) + number % 8;
    while (m_table[i &= m_table.size() - 1].number != number && m_table[i].number != 0)
        i += 9;
    return m_table[i];
}

Caches::CacheLine& Caches::lineNumbered(Address number)
{
    if (2 * m_linesKnown > m_table.size())
        for (const CacheLine& line : std::exchange(m_table, std::vector<CacheLine>(4 * m_table.size())))
            if (line.number != 0)
                placeOfLine(line.number) = line;
    CacheLine& line = placeOfLine(number);
    m_linesKnown += line.number == 0 ? 1 : 0;
    if (line.block != m_block)
        line = {number, m_block, m_fills, m_round - roundsInFlight, 0, {}, line.byRun};
    return line;
}

Footprint& Caches::footprintOf(const Allocation* allocation)
{
    Footprint& footprint = m_footprints[allocation];
    footprint.allocation = allocation != nullptr ? allocation->span : Span{};
    return footprint;
}

std::vector<Footprint> Caches::footprints() const
{
    std::vector<Footprint> all;
    all.reserve(m_footprints.size());
    for (const auto& [allocation, footprint] : m_footprints)
        all.push_back(footprint);
    return all;
}

} // namespace warpdesk_emu::estimates
