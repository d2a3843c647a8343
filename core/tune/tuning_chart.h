#pragma once

#include "core/run/chart.h"
#include "core/tune/tuning.h"

namespace warpdesk {

// The indices of the parameters along a heat map's axes.
struct HeatAxes {
    qsizetype x = 0;
    std::optional<qsizetype> y = {}; // none for a strip

    bool operator==(const HeatAxes&) const = default;
};

// Picks the first two parameters that have more than one value.
[[nodiscard]] HeatAxes defaultHeatAxes(const SearchSpace& space);
// Where more parameters vary than are on the axes, each cell shows its best setting. The space must not be empty.
[[nodiscard]] Chart makeHeatMap(const Tuning& tuning, const HeatAxes& axes);

} // namespace warpdesk
