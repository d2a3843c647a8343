// SPDX-License-Identifier: MIT
#pragma once

#include "checks/sparse_array.h"
#include "checks/timeline.h"

#include <list>

namespace warpdesk_emu::checks {

// A stamp for each cell of an allocation, in pages that are made when first used. Most kernels walk once through their
// arrays, a thread to an element, so a page that they have left behind is packed into a few bytes.
class StampArray {
public:
    static constexpr std::size_t pageCells = 256;

    // Stamps of successive threads that are otherwise the same.
    struct Run {
        Stamp first;
        std::uint16_t cells;
        std::uint16_t cellsPerThread;
    };

    StampArray() = default;
    explicit StampArray(std::size_t cells);

    explicit operator bool() const { return m_pages != nullptr; }
    [[nodiscard]] Stamp operator[](std::size_t cell) const
    {
        const Stamp* stamps = m_pages->open[cell / pageCells];
        return stamps != nullptr ? stamps[cell % pageCells] : packedStampOf(cell);
    }
    // Opens its page. The reference lasts until another is opened.
    Stamp& open(std::size_t cell)
    {
        if (m_pages->open[cell / pageCells] == nullptr)
            unpack(cell / pageCells);
        return m_pages->open[cell / pageCells][cell % pageCells];
    }
    // The stamps of each page, or null where it is not open.
    [[nodiscard]] Stamp* const* openPages() const { return &m_pages->open[0]; }

private:
    struct Packed {
        Run* runs; // null while the page is open, or if it has never been
        Time at;
    };

    struct Pages {
        explicit Pages(std::size_t cellCount);
        Pages(const Pages&) = delete;
        Pages& operator=(const Pages&) = delete;
        ~Pages();

        std::size_t cells;
        SparseArray<Stamp*> open;
        SparseArray<Packed> packed;
        std::list<std::pair<std::size_t, Time>> toPack; // with when each was opened
    };

    [[nodiscard]] Stamp packedStampOf(std::size_t cell) const;
    void pack(std::size_t page);
    void unpack(std::size_t page);

    std::unique_ptr<Pages> m_pages;
};

} // namespace warpdesk_emu::checks
