#pragma once

#include "core/results/comparison.h"
#include "core/run/chart.h"

namespace warpdesk {

enum class Overlay {
    Time, // a line for each Run
    Relative, // its speed over the baseline's
    EverySeries, // of the first few Runs: a colour for each series, and a pattern for each Run
    History, // a line for each kernel, along the commits
};
constexpr auto namesOf(Overlay /*tag*/)
{
    using enum Overlay;
    return enumNames<Overlay>(
        {{Time, "time"}, {Relative, "relative"}, {EverySeries, "every-series"}, {History, "history"}});
}

[[nodiscard]] QString overlayLabel(Overlay overlay);
// Makes one chart of all the comparisons that have the first one's kind of axis. For Time and Relative, a curve's id
// is its entry's path.
[[nodiscard]] Chart makeOverlay(const QList<RunComparison>& comparisons, Overlay overlay);

} // namespace warpdesk
