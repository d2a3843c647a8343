#pragma once

#include "core/trace/study.h"
#include "ui/plots/plot_file.h"

namespace warpdesk {

// Draws the first few studies one above another, on one scale, as renderPlot() draws a chart. Each shows the span that
// `spans` has for it, or else its GPU's work.
[[nodiscard]] std::function<QByteArray()> renderTimelines(
    const QList<TraceStudy>& studies, PlotFormat format, QList<TimeSpan> spans = {});

} // namespace warpdesk
