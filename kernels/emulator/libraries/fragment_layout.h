// SPDX-License-Identifier: MIT
#pragma once

#include "libraries/tensor_arithmetic.h"

#include <algorithm>

namespace warpdesk_emu {

// Where an H100 keeps a matrix's elements. The matrix is cut into tiles of eight lines, which are its rows or else its
// columns. Four lanes share each line, and each of them holds one run of neighbouring elements from every tile.
struct FragmentLayout {
    FragmentLayout(MatrixShape shape, MatrixUse use, Element element)
        : rows(use == MatrixUse::B ? shape.k : shape.m)
        , columns(use == MatrixUse::A ? shape.k : shape.n)
        , width(widthOf(element))
        , runLength(use == MatrixUse::Accumulator ? 2 : std::max(32 / width, 1U))
        , linesAreRows(use == MatrixUse::A || (use == MatrixUse::Accumulator && shape.n != 32))
        , runs(rows * columns / 32 / runLength)
    {
        const unsigned lines = linesAreRows ? rows : columns;
        const unsigned length = linesAreRows ? columns : rows;
        const unsigned tilesAtOnce = lines == 8 || (use == MatrixUse::B && lines == 16) ? 1 : 2;
        unsigned run = 0;
        for (unsigned line = 0; line < lines; line += 8 * tilesAtOnce)
            for (unsigned along = 0; along < length; along += 4 * runLength)
                for (unsigned tile = 0; tile < tilesAtOnce; ++tile)
                    m_corners[run++] = {line + 8 * tile, along};
    }

    // How many elements lie between one line and the next, and between neighbours in a line.
    struct Steps {
        std::size_t line;
        std::size_t along;
    };

    [[nodiscard]] Steps stepsIn(std::size_t stride, bool isRowMajor) const
    {
        return isRowMajor == linesAreRows ? Steps{stride, 1} : Steps{1, stride};
    }
    [[nodiscard]] std::size_t startOf(unsigned lane, unsigned run, Steps steps) const
    {
        return (m_corners[run].line + lane / 4) * steps.line
            + (m_corners[run].along + lane % 4 * runLength) * steps.along;
    }
    [[nodiscard]] unsigned bytesInLane() const { return runs * runLength * width / 8; }

    unsigned rows;
    unsigned columns;
    unsigned width; // of an element, in bits
    unsigned runLength;
    bool linesAreRows;
    unsigned runs;

private:
    struct Corner {
        unsigned line;
        unsigned along;
    };
    std::array<Corner, 8> m_corners{};
};

} // namespace warpdesk_emu
