#pragma once

#include "core/run/chart.h"
#include "ui/style/theme.h"

namespace warpdesk {

enum class PlotFormat { Png, Pdf };

// From the ending .png or .pdf. Throws InputError.
[[nodiscard]] PlotFormat plotFormatFor(const QString& path);
// Always light, with its title, legend and sentence. Needs a QApplication, but no display.
// It draws now. The function that it returns makes the file's bytes, which is slow, on any thread.
[[nodiscard]] std::function<QByteArray()> renderPlot(const Chart& chart, PlotFormat format);
// For a projector: the same parts as in a file, with everything enlarged to fill that size.
[[nodiscard]] QPixmap renderSlide(const Chart& chart, const Theme& theme, QSize size, qreal pixelRatio);

} // namespace warpdesk
