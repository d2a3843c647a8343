#pragma once

#include "core/run/chart.h"
#include "ui/style/theme.h"

class QPicture;

namespace warpdesk {

inline constexpr QSize plotSize(1000, 620);

enum class PlotFormat { Png, Pdf };

// The format that a path's .png or .pdf asks for. Throws InputError.
[[nodiscard]] PlotFormat plotFormatFor(const QString& path);
// Always light, with its title, legend and sentence. Needs a QApplication, but no display.
// It draws now. The function that it returns makes the file's bytes, which is slow, on any thread.
[[nodiscard]] std::function<QByteArray()> renderPlot(const Chart& chart, PlotFormat format);
// The same for any other drawing of that size.
[[nodiscard]] std::function<QByteArray()> pictureAsFile(
    const QPicture& picture, const QString& title, PlotFormat format);
// Draws the chart for a projector, with the same parts as in a file, enlarged to fill that size.
[[nodiscard]] QPixmap renderSlide(const Chart& chart, const Theme& theme, QSize size, qreal pixelRatio);

} // namespace warpdesk
