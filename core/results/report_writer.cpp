#include "core/results/report_writer.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

QString element(const QString& tag, const QString& text, const QString& kind)
{
    return '<' + tag + (kind.isEmpty() ? QString() : " class=\"" + kind + '"') + '>' + text.toHtmlEscaped() + "</" + tag
        + '>';
}

} // namespace

ReportWriter::ReportWriter()
    : m_report{Tr::tr("Lab report"), {}, {QString()}}
{
    add("h1", m_report.title);
}

void ReportWriter::add(const char* tag, const QString& text, const char* kind)
{
    if (!text.isEmpty())
        m_report.parts.last() += element(tag, text, kind) + '\n';
}

void ReportWriter::addTable(const QList<QStringList>& rows, bool hasHeader)
{
    if (rows.isEmpty())
        return;
    QString& html = m_report.parts.last() += "<table>\n";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row)
            html += element((hasHeader ? &row == &rows.first() : &cell == &row.first()) ? "th" : "td", cell, "");
        html += "</tr>\n";
    }
    html += "</table>\n";
}

void ReportWriter::addChart(const Chart& chart)
{
    if (chart.curves.isEmpty())
        return;
    m_report.charts << chart;
    m_report.parts << QString();
}

} // namespace warpdesk
