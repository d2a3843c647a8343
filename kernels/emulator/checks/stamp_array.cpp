// SPDX-License-Identifier: MIT
#include "checks/stamp_array.h"

#include <algorithm>
#include <utility>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t pagesLeftOpen = 64;
constexpr std::size_t mostRuns = 48;

StampArray::Run runAt(const Stamp* stamps, std::size_t most)
{
    std::size_t cellsPerThread = 1;
    while (cellsPerThread < most && stamps[cellsPerThread] == stamps[0])
        ++cellsPerThread;
    std::size_t cells = cellsPerThread;
    while (cells < most && stamps[cells] == stamps[cells - cellsPerThread].threadsLater(1))
        ++cells;
    return {stamps[0], static_cast<std::uint16_t>(cells), static_cast<std::uint16_t>(cellsPerThread)};
}

} // namespace

StampArray::StampArray(std::size_t cells)
    : m_pages(std::make_unique<Pages>(cells))
{
}

StampArray::Pages::Pages(std::size_t cellCount)
    : cells(cellCount)
    , open(cellCount / pageCells + 1)
    , packed(cellCount / pageCells + 1)
{
}

StampArray::Pages::~Pages()
{
    for (std::size_t page = 0; page <= cells / pageCells; ++page) {
        std::free(open[page]);
        std::free(packed[page].runs);
    }
}

Stamp StampArray::packedStampOf(std::size_t cell) const
{
    const Run* runs = m_pages->packed[cell / pageCells].runs;
    if (runs == nullptr)
        return {};
    for (cell %= pageCells; cell >= runs->cells; ++runs)
        cell -= runs->cells;
    return runs->first.threadsLater(cell / runs->cellsPerThread);
}

// One that has no pattern stays open.
void StampArray::pack(std::size_t page)
{
    std::array<Run, mostRuns> runs;
    std::size_t count = 0;
    for (std::size_t cell = 0; cell < pageCells; cell += runs[count++].cells) {
        if (count == mostRuns)
            return;
        runs[count] = runAt(m_pages->open[page] + cell, pageCells - cell);
    }
    m_pages->packed[page] = {static_cast<Run*>(zeroedMemory(count, sizeof(Run))), timeline.now()};
    std::copy_n(runs.begin(), count, m_pages->packed[page].runs);
    std::free(std::exchange(m_pages->open[page], nullptr));
}

void StampArray::unpack(std::size_t page)
{
    auto& toPack = m_pages->toPack;
    for (; toPack.size() > pagesLeftOpen && toPack.front().second < timeline.blockStart(); toPack.pop_front())
        pack(toPack.front().first);
    Packed& packed = m_pages->packed[page];
    if (packed.at < timeline.launchStart()) // or else the kernel comes back to its pages
        toPack.emplace_back(page, timeline.now());

    auto* stamp = static_cast<Stamp*>(zeroedMemory(std::min(m_pages->cells, pageCells), sizeof(Stamp)));
    const Stamp* const first = m_pages->open[page] = stamp;
    for (const Run* run = packed.runs; run != nullptr && stamp < first + pageCells; stamp += run++->cells) {
        std::fill_n(stamp, run->cellsPerThread, run->first);
        for (std::size_t cell = run->cellsPerThread; cell < run->cells; ++cell)
            stamp[cell] = stamp[cell - run->cellsPerThread].threadsLater(1);
    }
    std::free(std::exchange(packed.runs, nullptr));
}

} // namespace warpdesk_emu::checks
