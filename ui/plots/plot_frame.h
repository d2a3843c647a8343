#pragma once

#include "ui/plots/chart_drawing.h"

class QCPAxis;

// Everything around the data: captions, legend and axes.
namespace warpdesk {

// Empties the plot and builds the frame afresh.
void drawFrame(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium);

// A log axis with ticks such as "10 µs" and "1M". The margins are shares of the range's length on screen.
void setLogAxis(QCPAxis& axis, const Axis& meaning, double lowest, double highest, double lowMargin, double highMargin);
// From 0.
void setLinearAxis(QCPAxis& axis, const Axis& meaning, double highest);
void setTicks(QCPAxis& axis, const QMap<double, QString>& labels);

} // namespace warpdesk
