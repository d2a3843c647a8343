// SPDX-License-Identifier: MIT
#pragma once

#include "checks/timeline.h"

#include <cstdlib>
#include <vector>

namespace warpdesk_emu::checks {

// What memory holds until it is written. As a float it is -1.2e17, and as an index it is far out of bounds.
inline constexpr unsigned char poison = 0xDB;

[[nodiscard]] bool holdsPoison(Span span);

// Starts as zeros, and takes memory only where it is written.
template <typename Element>
class SparseArray {
public:
    SparseArray() = default;
    explicit SparseArray(std::size_t count);

    explicit operator bool() const { return m_elements != nullptr; }
    [[nodiscard]] Element& operator[](std::size_t index) const { return m_elements.get()[index]; }

private:
    struct Free {
        void operator()(Element* elements) const { std::free(elements); }
    };
    std::unique_ptr<Element, Free> m_elements;
};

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
        if (!m_areAllWritten)
            markSlowly(offsets);
    }
    void copy(const WrittenBytes& source, Span sourceOffsets, std::size_t offset);
    [[nodiscard]] bool hasNone(Span offsets) const { return !m_areAllWritten && !contains(offsets, 1); }
    [[nodiscard]] bool hasAll(Span offsets) const { return m_areAllWritten || !contains(offsets, 0); }

private:
    void markSlowly(Span offsets);
    [[nodiscard]] bool contains(Span offsets, unsigned char flag) const;

    std::size_t m_bytes;
    bool m_areAllWritten;
    SparseArray<unsigned char> m_flags;
};

// A copy that the host may not have waited for.
struct Transfer {
    Span span;
    bool writes = false;
    Ticket ticket;
    Trace queuedAt;
};

// What the checks know of one allocation.
struct Shadow {
    Shadow(std::size_t allocationBytes, bool startsWritten)
        : bytes(allocationBytes)
        , written(allocationBytes, startsWritten)
    {
    }

    [[nodiscard]] SparseArray<Stamp> makeStamps() const { return SparseArray<Stamp>((bytes >> cellShift) + 1); }
    // Cells are words until a kernel accesses less than one.
    void splitCells(unsigned shift);

    std::size_t bytes;
    unsigned cellShift = 2;
    SparseArray<Stamp> writes; // the latest for each cell
    std::array<SparseArray<Stamp>, 2> reads; // by different threads, so that a writer cannot be the only reader known
    Time lastWrite = 0;
    Time lastRead = 0;
    Time readiedAt = 0; // for a launch or, if it is shared, a block
    WrittenBytes written;
    std::vector<Transfer> transfers;
};

} // namespace warpdesk_emu::checks
