#pragma once

#include <QStringList>

namespace warpdesk {

// What a cell shows. Each kind of failure has a shape of its own, so that none is told by its colour alone.
enum class CellMark { Blank, Cross, Slash, Triangle, Ring, Tick, Time };
enum class Leader { None, Tie, Best };

struct HeatCell {
    CellMark mark = CellMark::Blank;
    Leader lead = Leader::None;
    double seconds = 0; // only with the mark Time
    qint64 setting = -1; // the number of the one that it shows

    // Decides which of several settings a cell stands for.
    [[nodiscard]] bool beats(const HeatCell& other) const
    {
        if (lead != other.lead)
            return lead > other.lead;
        return mark != other.mark ? mark > other.mark : seconds < other.seconds;
    }
};

// The grid of a Chart whose kind is HeatMap.
struct HeatMap {
    struct KeyEntry {
        CellMark mark;
        Leader lead;
        QString label;
    };

    QStringList columns;
    QStringList rows; // from the bottom up. A strip has one, with no name
    QList<HeatCell> cells; // row by row
    double fastest = 0; // the times at the two ends of the colours, or 0 where nothing is timed
    double slowest = 0;
    QList<KeyEntry> key; // for the marks and outlines that are in use

    [[nodiscard]] const HeatCell& at(qsizetype column, qsizetype row) const
    {
        return cells[row * columns.size() + column];
    }
};

} // namespace warpdesk
