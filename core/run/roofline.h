#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// Each step's rate against its operations for each byte, under the card's two ceilings.
void fillRoofline(Chart& chart, const Run& run);

} // namespace warpdesk
