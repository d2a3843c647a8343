#include "ui/replay/replay_picture.h"

#include "core/base/tr.h"
#include "core/replay/replay_words.h"
#include "ui/replay/array_drawing.h"
#include "ui/replay/thread_drawing.h"

#include <QPicture>

namespace warpdesk {
namespace {

// Moves the top of `area` below the paragraph.
void writeReplayParagraph(const ReplayFrame& frame, QRectF& area, const QString& text, const QColor& colour)
{
    if (text.isEmpty())
        return;
    const QFont font = scaledFont(1, QFont::DemiBold);
    const QRectF box = QFontMetricsF(font).boundingRect(area, Qt::TextWordWrap, text);
    frame.painter.setFont(font);
    frame.painter.setPen(colour);
    frame.painter.drawText(area, Qt::TextWordWrap, text);
    area.setTop(area.top() + std::ceil(box.height()) + 3);
}

} // namespace

void paintReplay(ReplayFrame& frame, QRectF area, bool hasTitle)
{
    const Theme& theme = frame.theme;
    const QFont font = scaledFont(1);
    const qreal line = QFontMetrics(font).height();
    const auto writeRow = [&](const QString& text, const QColor& colour) {
        frame.write({area.topLeft(), QSizeF(area.width(), line)}, text, font, colour);
        area.setTop(area.top() + line + 3);
    };
    frame.painter.setRenderHint(QPainter::Antialiasing);
    if (hasTitle)
        writeRow(Tr::tr("%1. Step %2 of %3, on the CPU emulator.")
                     .arg(titleOfStep(frame.replay(), frame.step), QString::number(frame.step + 1),
                         QString::number(frame.replay().steps.size())),
            theme.muted);
    const bool isWarning = frame.replay().problem && frame.replay().problem->severity != Severity::Blocker;
    writeReplayParagraph(frame, area, describeProblem(frame.study), isWarning ? theme.warning : theme.blocker);
    writeRow(describeStep(frame.study, frame.step), theme.text);
    if (frame.replay().isCutShort)
        writeRow(describeCut(frame.replay()), theme.muted);
    area.setTop(area.top() + 5);

    QRectF threads(area.topLeft(), QSizeF(std::floor(area.width() * 0.42), area.height()));
    area.setLeft(threads.right() + 14);
    paintReplayWarps(frame, threads);
    paintReplaySource(frame, threads);
    const qreal requestsTop = area.bottom() - 3 * frame.smallHeight() - 2 * line;
    paintReplayRequests(frame, {QPointF(area.left(), requestsTop), area.bottomRight()});
    area.setBottom(requestsTop - 4);
    paintReplayArrays(frame, area);
}

std::function<QByteArray()> renderReplay(const ReplayStudy& study, int step, PlotFormat format)
{
    constexpr int margin = 16;
    QPicture picture;
    QPainter painter(&picture);
    ReplayFrame frame{painter, themeFor(Appearance::Light), study, step};
    paintReplay(frame, QRect({}, plotSize).adjusted(margin, margin, -margin, -margin), true);
    painter.end();
    return pictureAsFile(picture, titleOfStep(study.replay(), step), format);
}

} // namespace warpdesk
