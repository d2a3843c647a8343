#pragma once

#include "core/run/chart.h"
#include "ui/style/theme.h"

class QCPAxis;
class QCustomPlot;

// Everything around the data: captions, legend and axes.
namespace warpdesk {

// A chart with more curves than this draws them thin.
inline constexpr qsizetype mostThickLines = 40;

// A file and a slide need their title and legend inside the picture; the window has them as widgets.
enum class Medium { Window, File, Slide };

// Whether the legend is drawn in the picture. It is not where it would leave the plot no room.
[[nodiscard]] bool hasLegendInside(const Chart& chart, Medium medium);

// Empties the plot and builds the frame afresh.
void drawFrame(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium);

// A log axis with ticks such as "10 µs" and "1M". The margins are shares of the range's length on screen.
void setLogAxis(QCPAxis& axis, const Axis& meaning, double lowest, double highest, double lowMargin, double highMargin);
// Sets up a linear axis that starts at 0.
void setLinearAxis(QCPAxis& axis, const Axis& meaning, double highest);
void setTicks(QCPAxis& axis, const QMap<double, QString>& labels);

} // namespace warpdesk
