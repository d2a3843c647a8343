#include "ui/trace/trace_picture.h"

#include "core/base/tr.h"
#include "core/trace/trace_words.h"
#include "ui/style/fonts.h"
#include "ui/trace/time_bar.h"
#include "ui/trace/timeline.h"

#include <QPainter>
#include <QPicture>

namespace warpdesk {
namespace {

constexpr qsizetype mostTimelines = 4;
constexpr int pictureMargin = 16;

// Moves the top of `area` below the line.
void writeLine(QPainter& painter, QRect& area, const QString& text, const QFont& font, const QColor& colour)
{
    const QFontMetrics metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(
        area.left(), area.top() + metrics.ascent(), metrics.elidedText(text, Qt::ElideRight, area.width()));
    area.setTop(area.top() + metrics.height() + 2);
}

} // namespace

std::function<QByteArray()> renderTimelines(const QList<TraceStudy>& studies, PlotFormat format, QList<TimeSpan> spans)
{
    const Theme& theme = themeFor(Appearance::Light);
    const qsizetype count = std::min(studies.size(), mostTimelines);
    const bool isCrowded = count > 2;
    Nanoseconds length{};
    QStringList conditions;
    for (qsizetype index = 0; index < count; ++index) {
        if (index == spans.size())
            spans << withMargins(studies[index].busySpan);
        length = std::max(length, spans[index].length());
        conditions << describeConditions(studies[index].trace);
    }
    conditions.removeDuplicates();
    if (studies.size() > count)
        conditions << Tr::tr("the first %1 of %2 steps").arg(count).arg(studies.size());

    QPicture picture;
    QPainter painter(&picture);
    QRect page = QRect({}, plotSize).adjusted(pictureMargin, pictureMargin / 2, -pictureMargin, 0);
    const QFont small = scaledFont(isCrowded ? 0.75 : 0.92);
    writeLine(painter, page, conditions.join("    |    "), scaledFont(0.92), theme.muted);
    for (qsizetype index = 0; index < count; ++index) {
        const TraceStudy& study = studies[index];
        const int height = page.height() / static_cast<int>(count);
        QRect area(
            page.left(), page.top() + static_cast<int>(index) * height, page.width(), height - pictureMargin / 2);
        const bool repeatsTitle = index > 0 && titleOf(study) == titleOf(studies.first());
        const QString title = repeatsTitle ? Tr::tr("%1 (beside)").arg(titleOf(study)) : titleOf(study);
        const QString headline
            = count > 1 || study.step ? Tr::tr("%1: %2").arg(title, headlineOf(study)) : headlineOf(study);
        writeLine(painter, area, headline, scaledFont(count > 1 ? 1 : 1.1, QFont::DemiBold), theme.text);
        painter.setFont(small);
        area.setTop(area.top()
            + paintTimeBar(&painter, QFontMetrics(small), area, sharesOf(study), study.trace.isEstimated(), theme) + 4);
        const Timeline timeline(study);
        const Nanoseconds start = spans[index].start;
        TimelineDrawing(timeline, small, area, {start, start + length}, true).paint(painter, theme);
    }
    painter.end();
    return pictureAsFile(picture, studies.first().trace.program, format);
}

} // namespace warpdesk
