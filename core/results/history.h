#pragma once

#include "core/results/likeness.h"
#include "core/run/curves.h"

namespace warpdesk {

// How the kernels of one program changed from Run to Run, at one size.
struct History {
    QList<RunEntry> entries; // by the time of their commits, or else of their start
    Basis basis = Basis::Times;
    double position = 0; // in the sweep
    QList<Curve> curves; // one for each kernel, in seconds or transactions. A wrong or failed Run leaves a gap
    qsizetype leftOut = 0; // Runs that cannot be compared with the latest one

    [[nodiscard]] static double xOf(qsizetype entry) { return static_cast<double>(entry + 1); }
};

// Takes the Runs that are like the latest one that has a result. It has no curves if none has.
[[nodiscard]] History makeHistory(const QList<RunEntry>& entries);
// Those of `all` that are of the same program as the latest of `chosen`. Recordings belong to no history.
[[nodiscard]] QList<RunEntry> runsOfSameProgram(const QList<RunEntry>& chosen, QList<RunEntry> all);

} // namespace warpdesk
