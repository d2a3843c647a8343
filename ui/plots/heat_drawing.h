#pragma once

#include "ui/plots/plot_frame.h"

namespace warpdesk {

// Adds a heat map's cells and its key to a plot that has its frame. The middle of a cell is at whole coordinates.
void drawHeatMap(QCustomPlot& plot, const Chart& chart, const Theme& theme);

} // namespace warpdesk
