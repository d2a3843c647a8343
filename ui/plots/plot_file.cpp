#include "ui/plots/plot_file.h"

#include "core/base/files.h"
#include "ui/plots/chart_drawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <qcustomplot.h>

namespace warpdesk {

PlotFormat plotFormatFor(const QString& path)
{
    return static_cast<PlotFormat>(indexOfSuffix(path, {"png", "pdf"}));
}

QByteArray renderPlot(const Chart& chart, PlotFormat format)
{
    constexpr QSize size(1000, 620);
    QCustomPlot plot;
    plot.setViewport(QRect({}, size));
    drawChart(plot, chart, themeFor(Appearance::Light), Medium::File);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == PlotFormat::Png) {
        plot.toPixmap(size.width(), size.height(), 2).save(&file, "PNG");
    } else {
        QPdfWriter pdf(&file);
        pdf.setTitle(chart.title);
        pdf.setResolution(plot.logicalDpiX()); // the layout was measured with the screen's fonts
        pdf.setPageLayout({QPageSize(QSizeF(size) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch),
            QPageLayout::Portrait, {}});
        QCPPainter painter(&pdf);
        painter.setMode(QCPPainter::pmVectorized);
        plot.toPainter(&painter, size.width(), size.height());
    }
    return file.data();
}

} // namespace warpdesk
