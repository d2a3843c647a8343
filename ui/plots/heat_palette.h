#pragma once

#include "core/run/heat_map.h"
#include "ui/style/theme.h"

class QPainter;

// How one cell of a heat map looks. The grid and its key share this.
namespace warpdesk {

// Returns a colour of viridis, which gets lighter evenly from 0 to 1 whatever one's colour vision.
[[nodiscard]] QColor heatColour(double position);
[[nodiscard]] QColor cellColour(const HeatCell& cell, const HeatMap& map, const Theme& theme);
// Paints a mark in the middle of `box`, as large as fits.
void paintCellMark(QPainter& painter, CellMark mark, const QRectF& box, const Theme& theme);
void paintLeadOutline(QPainter& painter, Leader lead, const QRectF& box);

} // namespace warpdesk
