#pragma once

#include "core/replay/replay.h"

#include <span>
#include <vector>

namespace warpdesk {

// One thread's access to one cell.
struct Touch {
    qint64 cell = 0;
    int step = 0;
    qint16 request = 0; // among the step's
    qint16 thread = 0; // within the step's block
    AccessKind kind = AccessKind::Load;

    [[nodiscard]] bool writes() const { return kind != AccessKind::Load; }
};

// A cell as one step leaves it. Each pointer is null if there is no such access.
struct CellState {
    const Touch* readNow = nullptr;
    const Touch* writtenNow = nullptr;
    const Touch* readBefore = nullptr; // the latest, like the next
    const Touch* writtenBefore = nullptr;
    const Touch* writtenLater = nullptr; // the first
};

// One array of a Replay, as rows of cells, with every access to each. A cell is an element where their size is known.
class ArrayCells {
public:
    ArrayCells(const Replay& replay, int index);

    [[nodiscard]] int cellBytes() const { return m_cellBytes; }
    [[nodiscard]] int columns() const { return m_columns; }
    // The first cell of each row. A large array in global memory has only the rows that the block uses.
    [[nodiscard]] const QList<qint64>& rows() const { return m_rows; }
    [[nodiscard]] qsizetype rowOf(qint64 cell) const;
    [[nodiscard]] qint64 cellAt(qint64 offset) const;
    [[nodiscard]] bool isInBounds(qint64 cell) const;
    // Such as "tile[3][5]" or "in[128]".
    [[nodiscard]] QString nameOf(qint64 cell) const;
    // The row's number, or else the index of its first cell.
    [[nodiscard]] QString labelOfRow(qsizetype row) const;

    // By cell, and then in the order in which they are made.
    [[nodiscard]] const std::vector<Touch>& touches() const { return m_touches; }
    [[nodiscard]] std::span<const Touch> touchesOf(qint64 cell) const;
    [[nodiscard]] CellState stateOf(qint64 cell, int step) const;
    // Whether the step reads shared memory that nothing has written.
    [[nodiscard]] bool isReadUnwritten(const CellState& state) const;
    // What the cell holds in that state. Empty if that is not known.
    [[nodiscard]] QString valueAt(const CellState& state, const Replay& replay) const;

private:
    [[nodiscard]] QString valueOf(const Touch& touch, const Replay& replay) const;
    void addTouches(const ReplayStep& step, int stepIndex, qint16 requestIndex);
    void findRows();

    ReplayArray m_array;
    int m_cellBytes = 0;
    qint64 m_rowCells = 0; // 0 unless it is declared with several rows
    int m_columns = lanesInWarp;
    QList<qint64> m_rows;
    std::vector<Touch> m_touches;
};

// How a request spreads over memory. For shared memory, how many different words it wants of each of the 32 banks. For
// global memory, how many bytes it wants of each 32-byte sector that it touches.
[[nodiscard]] QList<int> spreadOf(const WarpRequest& request, const ReplayArray& array);

} // namespace warpdesk
