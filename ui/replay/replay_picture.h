#pragma once

#include "ui/plots/plot_file.h"
#include "ui/replay/replay_frame.h"

namespace warpdesk {

// Paints all of one step: what it does in words, its line, the warps, the arrays and its requests.
void paintReplay(ReplayFrame& frame, QRectF area, bool hasTitle);
// The same as a file, as renderPlot() draws a chart.
[[nodiscard]] std::function<QByteArray()> renderReplay(const ReplayStudy& study, int step, PlotFormat format);

} // namespace warpdesk
