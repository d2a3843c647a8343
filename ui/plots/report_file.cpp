#include "ui/plots/report_file.h"

#include "core/base/files.h"
#include "ui/plots/plot_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace warpdesk {
namespace {

QByteArray asPdf(const QString& html, const QString& title)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&file);
        pdf.setTitle(title);
        pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
        QTextDocument document;
        document.setHtml(html);
        document.print(&pdf);
    }
    return file.data();
}

} // namespace

ReportFile reportFileFor(const QString& path)
{
    return indexOfSuffix(path, {"pdf", "html", "htm"}) == 0 ? ReportFile::Pdf : ReportFile::Html;
}

std::function<QByteArray()> renderReport(const Report& report, ReportFile format)
{
    QList<std::function<QByteArray()>> drawings;
    for (const Chart& chart : report.charts)
        drawings << renderPlot(chart, PlotFormat::Png);
    return [report, drawings, format] {
        QByteArrayList pictures;
        for (const auto& drawing : drawings)
            pictures << drawing();
        return format == ReportFile::Pdf ? asPdf(report.html(pictures), report.title) : report.html(pictures).toUtf8();
    };
}

} // namespace warpdesk
