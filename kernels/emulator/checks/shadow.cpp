// SPDX-License-Identifier: MIT
#include "checks/shadow.h"

#include "checks/budget.h"
#include "checks/shortcuts.h"
#include "runtime/platform.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace warpdesk_emu::checks {
namespace {

std::uint64_t uncheckedWork = 0;

} // namespace

bool holdsPoison(Span span)
{
    return std::all_of(pointerTo(span.begin), pointerTo(span.end()), mayBePoison);
}

void fillWithPoison(Span span)
{
    Address at = span.begin;
    for (; at < span.end() && at % poison.size() != 0; ++at)
        *pointerTo(at) = poison[at % poison.size()];
    for (; at + poison.size() <= span.end(); at += poison.size())
        std::memcpy(pointerTo(at), poison.data(), poison.size());
    for (; at < span.end(); ++at)
        *pointerTo(at) = poison[at % poison.size()];
}

void noteUncheckedWork()
{
    ++uncheckedWork;
}

void catchUpWithWrites(const Allocation& allocation, Span part)
{
    WrittenBytes& written = allocation.shadow->written;
    const Address base = allocation.span.begin;
    if (allocation.shadow->uncheckedWorkBefore == uncheckedWork || written.hasAll({part.begin - base, part.bytes}))
        return;
    Address runStart = part.begin;
    for (Address at = part.begin - part.begin % poison.size(); at < part.end(); at += poison.size()) {
        if (std::memcmp(pointerTo(at), poison.data(), poison.size()) != 0)
            continue;
        if (at > runStart)
            written.mark({runStart - base, at - runStart});
        runStart = at + poison.size();
    }
    if (part.end() > runStart)
        written.mark({runStart - base, part.end() - runStart});
}

Shadow::Shadow(std::size_t allocationBytes, bool startsWritten)
    : bytes(allocationBytes)
    , uncheckedWorkBefore(uncheckedWork)
    , written(allocationBytes, startsWritten)
{
}

void WrittenBytes::markSlowly(Span offsets)
{
    if (offsets.bytes == m_bytes) {
        *this = {m_bytes, true};
        return;
    }
    if (!m_flags) {
        m_flags = SparseArray<unsigned char>(m_bytes);
        if (m_bytes > 2 * platform::hugePageBytes && budget() == Budget::All) // a sample touches little of each page
            platform::preferHugePages(
                {roundUp(addressOf(&m_flags[0]), platform::pageBytes), m_bytes - platform::pageBytes});
    }
    std::fill_n(&m_flags[offsets.begin], offsets.bytes, 1);
}

// Bytes that were written stay so: a report needs them to hold poison as well, and errs towards silence.
void WrittenBytes::copy(const WrittenBytes& source, Span sourceOffsets, std::size_t offset)
{
    if (source.hasAll(sourceOffsets)) {
        mark({offset, sourceOffsets.bytes});
    } else if (source.m_flags && !m_areAllWritten) {
        markSlowly({offset, 0});
        std::memmove(&m_flags[offset], &source.m_flags[sourceOffsets.begin], sourceOffsets.bytes);
    }
}

Span WrittenBytes::aroundGaps(Address base) const
{
    if (!m_flags)
        return {base, m_bytes};
    const Address first = addressOf(std::memchr(&m_flags[0], 0, m_bytes));
    return {base + first - addressOf(&m_flags[0]), addressOf(memrchr(&m_flags[0], 0, m_bytes)) + 1 - first};
}

bool WrittenBytes::contains(Span offsets, unsigned char flag) const
{
    return m_flags ? std::memchr(&m_flags[offsets.begin], flag, offsets.bytes) != nullptr : flag == 0;
}

StampArray Shadow::makeStamps() const
{
    closeShortcuts();
    return StampArray((bytes >> cellShift) + 1);
}

void Shadow::splitCells(unsigned shift)
{
    const unsigned finer = std::exchange(cellShift, shift) - shift;
    for (StampArray* stamps : {&writes, &reads[0], &reads[1]}) {
        if (!*stamps)
            continue;
        const StampArray coarse = std::exchange(*stamps, makeStamps());
        for (std::size_t cell = 0; cell <= bytes >> shift; ++cell)
            if (coarse[cell >> finer].time() != 0)
                stamps->open(cell) = coarse[cell >> finer];
    }
}

} // namespace warpdesk_emu::checks
