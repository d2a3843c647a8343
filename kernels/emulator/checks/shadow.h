// SPDX-License-Identifier: MIT
#pragma once

#include "checks/stamp_array.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

namespace warpdesk_emu::checks {

// What memory holds until it is written. Each word is about -1e17 as a float, and far out of bounds as an index. No
// program stores all eight bytes by chance, so where they are found, not even an unchecked block has written.
inline constexpr std::array<unsigned char, 8> poison{0xDA, 0xDD, 0xD9, 0xDB, 0xDE, 0xD8, 0xDC, 0xDB};

[[nodiscard]] inline bool mayBePoison(unsigned char byte)
{
    return (byte & 0xF8U) == 0xD8;
}
// Wherever it was copied from.
[[nodiscard]] bool holdsPoison(Span span);
void fillWithPoison(Span span);

// The first eight bytes at most.
[[nodiscard]] inline std::uint64_t valueOf(Span span)
{
    std::uint64_t value = 0;
    if (span.bytes == sizeof(std::uint32_t)) {
        std::uint32_t word = 0;
        std::memcpy(&word, pointerTo(span.begin), sizeof word);
        return word;
    }
    if (span.bytes >= sizeof value)
        std::memcpy(&value, pointerTo(span.begin), sizeof value);
    else
        std::memcpy(&value, pointerTo(span.begin), span.bytes);
    return value;
}

// From now on, the allocations that exist may have been written with no hook seeing it.
void noteUncheckedWork();
// Brings `written` up to date with such writes, in this part.
void catchUpWithWrites(const Allocation& allocation, Span part);

// Which bytes of an allocation have been written. Its spans are offsets.
class WrittenBytes {
public:
    WrittenBytes(std::size_t bytes, bool areAllWritten)
        : m_bytes(bytes)
        , m_areAllWritten(areAllWritten)
    {
    }

    void mark(Span offsets)
    {
        if (m_flags && offsets.bytes < m_bytes)
            __builtin_memset(&m_flags[offsets.begin], 1, offsets.bytes);
        else if (!m_areAllWritten)
            markSlowly(offsets);
    }
    void copy(const WrittenBytes& source, Span sourceOffsets, std::size_t offset);
    [[nodiscard]] bool hasNone(Span offsets) const { return !m_areAllWritten && !contains(offsets, 1); }
    [[nodiscard]] bool hasAll(Span offsets) const { return m_areAllWritten || !contains(offsets, 0); }
    // From the first byte that is unwritten to the last, of which there must be one.
    [[nodiscard]] Span aroundGaps(Address base) const;

private:
    void markSlowly(Span offsets);
    [[nodiscard]] bool contains(Span offsets, unsigned char flag) const;

    std::size_t m_bytes;
    bool m_areAllWritten;
    SparseArray<unsigned char> m_flags;
};

// A copy that the host may not have waited for.
struct Transfer {
    // The gaps between its rows are not its own.
    [[nodiscard]] bool overlaps(Span other) const
    {
        if (!span.overlaps(other))
            return false;
        const std::size_t column = (std::max(other.begin, span.begin) - span.begin) % rowPitch;
        return column < rowBytes || column + other.bytes > rowPitch;
    }

    Span span;
    std::size_t rowBytes = 0;
    std::size_t rowPitch = 0;
    bool writes = false;
    Ticket ticket;
    Trace queuedAt;
};

// What the checks know of one allocation.
struct Shadow {
    Shadow(std::size_t allocationBytes, bool startsWritten);

    static constexpr unsigned wordShift = 2;

    [[nodiscard]] StampArray makeStamps() const;
    // Whether no access has been near this offset yet, so that its stamps will take a new page of memory.
    [[nodiscard]] bool reachesNewPage(std::size_t offset)
    {
        const std::size_t page = (offset >> cellShift) / StampArray::pageCells;
        if (page >= pagesReached.size())
            pagesReached.resize(page + 1);
        return std::exchange(pagesReached[page], 1) == 0;
    }
    // Cells are words until a kernel accesses less than one.
    void splitCells(unsigned shift);

    std::size_t bytes;
    unsigned cellShift = wordShift;
    StampArray writes; // the latest for each cell
    std::array<StampArray, 2> reads; // by different threads, so that a writer cannot be the only reader known
    std::vector<unsigned char> pagesReached;
    Time lastWrite = 0;
    Time lastRead = 0; // or an earlier time in the same block
    Time readiedAt = 0; // for a launch or, if it is shared, a block
    std::uint64_t openedAfter = 0; // which closing of device memory
    std::uint64_t uncheckedWorkBefore;
    WrittenBytes written;
    std::vector<Transfer> transfers;
    std::vector<Transfer> overlapping; // those that may run at the same time as the latest work
};

} // namespace warpdesk_emu::checks
