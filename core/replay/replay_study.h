#pragma once

#include "core/replay/array_cells.h"

namespace warpdesk {

// A thread that a Problem names, at the step where it does what is wrong.
struct MarkedThread {
    int block = 0;
    int thread = 0;
    int step = 0;
    AccessKind kind = AccessKind::Load; // of its access, if the Moment has a cell
};

// Where a Replay shows its Problem.
struct Moment {
    enum class Kind { Race, OutOfBounds, Barrier, Other };

    Kind kind = Kind::Other;
    QList<MarkedThread> threads; // one or two. The Replay opens at the first one's step
    int array = -1; // -1 if no cell is at fault
    qint64 cell = 0;
};

// A warp as one step leaves it.
struct WarpState {
    LaneSet active = 0;
    LaneSet waiting = 0; // at a barrier
    LaneSet ended = 0;
    int step = -1; // its latest, or -1 before its first
};

enum class Stride { Line, Warp, Barrier };

// A Replay, with what it takes to step through it quickly. Making one may take a tenth of a second.
class ReplayStudy {
public:
    // It must have a step.
    explicit ReplayStudy(Replay replay);

    [[nodiscard]] const Replay& replay() const { return m_replay; }
    [[nodiscard]] const ArrayCells& cellsOf(int array) const { return m_cells[array]; }
    // None if there is no Problem, or if it lies past the end of a Replay that is cut short.
    [[nodiscard]] const std::optional<Moment>& moment() const { return m_moment; }
    [[nodiscard]] int lastStep() const { return static_cast<int>(m_replay.steps.size()) - 1; }
    [[nodiscard]] int openingStep() const { return m_moment ? m_moment->threads.first().step : 0; }

    // `direction` is 1 or -1. By warp it keeps to the line if it can. By barrier it stops when all warps have arrived.
    [[nodiscard]] int stepFrom(int step, Stride stride, int direction) const;
    // Where that warp is on this step's line, between the same barriers. Failing that, where it first runs there.
    [[nodiscard]] int stepOfWarp(int warp, int step) const;
    // Those of the step's block.
    [[nodiscard]] QList<WarpState> warpsAt(int step) const;
    // The arrays that are used nearest to the step, in the order of their first use.
    [[nodiscard]] QList<int> arraysAround(int step, int most) const;

private:
    // The first and the last step between the same two barriers.
    [[nodiscard]] std::pair<int, int> phaseAround(int step) const;

    Replay m_replay;
    std::vector<ArrayCells> m_cells;
    std::optional<Moment> m_moment;
};

} // namespace warpdesk
