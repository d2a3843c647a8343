#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// Fills a chart with each step's rate against its arithmetic intensity, under the card's two ceilings.
void fillRoofline(Chart& chart, const Run& run);

} // namespace warpdesk
