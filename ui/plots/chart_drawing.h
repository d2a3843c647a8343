#pragma once

#include "ui/plots/plot_frame.h"

// Lays a Chart out on a QCustomPlot. The window and the saved files share this.
namespace warpdesk {

// Replaces all that the plot held, and fits the axes to the chart.
void drawChart(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium);

// Where a value of a Lines or Shares chart is along x, in plot coordinates.
[[nodiscard]] double plotKey(const Chart& chart, double x);
[[nodiscard]] QString nameOfPosition(const Chart& chart, double x);

inline constexpr QSize swatchSize(29, 12); // with a gap before the label
// A curve's line and marker, for a legend.
[[nodiscard]] QPixmap curveSwatch(Chart::Kind kind, const Curve& curve, const QColor& colour, qreal pixelRatio);

} // namespace warpdesk
