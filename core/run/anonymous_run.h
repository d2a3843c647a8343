#pragma once

#include "core/machine/anonymiser.h"
#include "core/run/run.h"

namespace warpdesk {

[[nodiscard]] inline Anonymiser anonymiserFor(const Run& run)
{
    return Anonymiser(run.machine, run.host);
}

// Returns a Run as it is given to others. Only the kept Run has the real paths and names.
[[nodiscard]] inline Run anonymised(Run run)
{
    const QList<Point> points = std::exchange(run.points, {}); // most of its size, and none of its words
    run = anonymiserFor(run).inFields(run);
    run.points = points;
    return run;
}

} // namespace warpdesk
