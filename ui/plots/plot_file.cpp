#include "ui/plots/plot_file.h"

#include "core/base/files.h"
#include "ui/plots/chart_drawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QPicture>
#include <qcustomplot.h>

namespace warpdesk {
namespace {

void writePng(const QPicture& picture, QIODevice& file)
{
    constexpr int sharpness = 2;
    QImage image(plotSize * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.drawPicture(0, 0, picture);
    painter.end();
    image.save(&file, "PNG");
}

void writePdf(const QPicture& picture, const QString& title, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setResolution(picture.logicalDpiX()); // the layout was measured with the screen's fonts
    const QPageSize page(QSizeF(plotSize) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch);
    pdf.setPageLayout({page, QPageLayout::Portrait, {}});
    QPainter(&pdf).drawPicture(0, 0, picture);
}

} // namespace

PlotFormat plotFormatFor(const QString& path)
{
    return static_cast<PlotFormat>(indexOfSuffix(path, {"png", "pdf"}));
}

QPixmap renderSlide(const Chart& chart, const Theme& theme, QSize size, qreal pixelRatio)
{
    const double scale = std::max(1.0, std::min(size.width() / 900.0, size.height() / 490.0));
    const QSize small = size / scale;
    QCustomPlot plot;
    plot.setViewport(QRect({}, small));
    drawChart(plot, chart, theme, Medium::Slide);
    QPixmap picture = plot.toPixmap(small.width(), small.height(), scale * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

std::function<QByteArray()> renderPlot(const Chart& chart, PlotFormat format)
{
    QCustomPlot plot;
    plot.setViewport(QRect({}, plotSize));
    drawChart(plot, chart, themeFor(Appearance::Light), Medium::File);
    QPicture picture;
    {
        QCPPainter painter(&picture);
        painter.setMode(QCPPainter::pmVectorized);
        plot.toPainter(&painter, plotSize.width(), plotSize.height());
    }
    return pictureAsFile(picture, chart.title, format);
}

std::function<QByteArray()> pictureAsFile(const QPicture& picture, const QString& title, PlotFormat format)
{
    return [picture, format, title] {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        if (format == PlotFormat::Png)
            writePng(picture, file);
        else
            writePdf(picture, title, file);
        return file.data();
    };
}

} // namespace warpdesk
