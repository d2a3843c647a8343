#include "ui/replay/thread_drawing.h"

#include "core/base/tr.h"

#include <bit>

namespace warpdesk {
namespace {

constexpr int mostWarpsInAColumn = 16;

QColor runningColour(const Theme& theme)
{
    return theme.seriesColour(3);
}

QColor waitingColour(const Theme& theme)
{
    return theme.seriesColour(7);
}

QString marksOnLine(const ReplayFrame& frame, int line)
{
    QString letters;
    const std::optional<Moment>& moment = frame.study.moment();
    for (int which = 0; moment && which < moment->threads.size(); ++which)
        if (const ReplayStep& step = frame.replay().steps[moment->threads[which].step];
            step.line == line && step.file == frame.now().file)
            letters += QChar('A' + which);
    return letters;
}

// The page holds still while the lines that the block runs all fit on it.
int firstLineShown(const ReplayFrame& frame, int count)
{
    const ReplayStep& now = frame.now();
    int first = now.line;
    int last = now.line;
    for (const ReplayStep& step : frame.replay().steps) {
        if (step.file == now.file && step.line > 0) {
            first = std::min(first, step.line);
            last = std::max(last, step.line);
        }
    }
    const int middle = last - first < count ? (first + last + 1) / 2 : now.line;
    return std::max(1, middle - count / 2);
}

// With half of its indentation, since room is short.
QStringList rowsOfLine(const QString& line, int letters, int mostRows)
{
    const qsizetype indentation = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
    QStringList rows{line.mid(indentation / 2)};
    while (rows.last().size() > letters && rows.size() < mostRows) {
        const qsizetype space = rows.last().lastIndexOf(' ', letters);
        const qsizetype end = space > letters / 2 ? space : letters;
        const QString rest = rows.last().mid(end).trimmed();
        rows.last().truncate(end);
        rows << QString(indentation / 2 + 2, ' ') + rest;
    }
    return rows;
}

QColor laneColour(const ReplayFrame& frame, const WarpState& warp, int lane)
{
    const auto has = [lane](LaneSet lanes) { return (lanes >> lane & 1U) != 0; };
    if (has(warp.active))
        return runningColour(frame.theme);
    if (has(warp.waiting))
        return waitingColour(frame.theme);
    return has(warp.ended) ? frame.theme.muted : frame.theme.border;
}

void paintWarp(ReplayFrame& frame, QRectF box, int index, const WarpState& warp)
{
    const bool isRunning = index == frame.now().warp;
    QFont font = frame.small;
    font.setPixelSize(std::min(QFontInfo(font).pixelSize(), static_cast<int>(box.height())));
    font.setBold(isRunning);
    const qreal labelWidth = QFontMetricsF(frame.small).horizontalAdvance("000");
    frame.write({box.topLeft(), QSizeF(labelWidth - 4, box.height() - 1)}, QString::number(index), font,
        isRunning ? frame.theme.text : frame.theme.muted, Qt::AlignRight);
    box.setLeft(box.left() + labelWidth);
    const qreal pitch = std::max(2.0, std::floor(box.width() / lanesInWarp));
    const int lanes = std::popcount(frame.replay().lanesOf(index));
    for (int lane = 0; lane < lanes; ++lane)
        frame.painter.fillRect(
            QRectF(box.left() + lane * pitch, box.top(), pitch - 1, box.height() - 2), laneColour(frame, warp, lane));
    frame.spots.append({{box.topLeft(), QSizeF(lanes * pitch, box.height())}, lanes, index});
}

// Each letter points at its lane from the side, since two may be neighbours.
void markLanes(const ReplayFrame& frame)
{
    const std::optional<Moment>& moment = frame.study.moment();
    for (int which = 0; moment && which < moment->threads.size(); ++which) {
        const MarkedThread& marked = moment->threads[which];
        const auto spot = std::ranges::find(frame.spots, marked.thread / lanesInWarp, &ReplaySpot::warp);
        if (marked.block != frame.now().block || spot == frame.spots.end())
            continue;
        const qreal pitch = spot->box.width() / spot->count;
        const int lane = marked.thread % lanesInWarp;
        const QRectF box(spot->box.left() + lane * pitch, spot->box.top(), pitch - 1, spot->box.height() - 2);
        const QPointF letter = box.center() + QPointF((lane < lanesInWarp / 2 ? 1 : -1) * (24 + 24 * which), 0);
        frame.painter.setPen(QPen(frame.theme.text, 1.5));
        frame.painter.drawRect(box);
        frame.painter.drawLine(QPointF(letter.x() > box.x() ? box.right() : box.left(), letter.y()), letter);
        frame.paintMark(letter, QChar('A' + which));
    }
}

} // namespace

void paintReplaySource(ReplayFrame& frame, QRectF area)
{
    const ReplayStep& now = frame.now();
    const ReplayFile file = frame.replay().files.value(now.file);
    frame.write({area.topLeft(), QSizeF(area.width(), frame.smallHeight())},
        now.line > 0 && !file.lines.isEmpty() ? file.name() : Tr::tr("The source of this step is not at hand."),
        frame.small, frame.theme.muted);
    area.setTop(area.top() + frame.smallHeight() + 2);

    QFont font = codeFont();
    font.setPointSizeF(frame.small.pointSizeF());
    const QFontMetricsF metrics(font);
    const qreal height = std::ceil(metrics.height()) + 1;
    const int count = static_cast<int>(area.height() / height);
    const int first = firstLineShown(frame, count);
    const qreal margin = metrics.horizontalAdvance(QString::number(first + count)) + height + 8;
    const qreal width = area.width() - margin;
    // The line in hand is never cut off, but goes on in the rows below.
    const int letters = std::max(1, static_cast<int>(width / metrics.horizontalAdvance('0')));
    QRectF row(area.topLeft(), QSizeF(area.width(), height));
    for (int line = first; now.line > 0 && line <= file.lines.size() && row.bottom() <= area.bottom(); ++line) {
        const bool isNow = line == now.line;
        const QStringList rows = rowsOfLine(file.lines[line - 1], letters, isNow ? 3 : 1);
        const QColor ink = rows.first().trimmed().startsWith("//") ? frame.theme.muted : frame.theme.text;
        if (isNow)
            frame.painter.fillRect(row.adjusted(0, 0, 0, qreal(rows.size() - 1) * height), frame.theme.selection);
        frame.write(row.adjusted(0, 0, -width - 6, 0), QString::number(line), font, frame.theme.muted, Qt::AlignRight);
        if (const QString marks = marksOnLine(frame, line); !marks.isEmpty())
            frame.paintMark({row.left() + height / 2 + 2, row.center().y()}, marks);
        for (const QString& text : rows) {
            frame.write(row.adjusted(margin, 0, 0, 0), text, font, ink);
            row.translate(0, height);
        }
    }
}

void paintReplayWarps(ReplayFrame& frame, QRectF& area)
{
    const QList<WarpState> warps = frame.study.warpsAt(frame.step);
    const int columns = warps.size() > mostWarpsInAColumn ? 2 : 1;
    const int rows = static_cast<int>(warps.size() + columns - 1) / columns;
    const int line = frame.smallHeight();
    const qreal height = std::clamp(std::floor((area.height() / 2 - 2 * line) / rows), 4.0, line + 2.0);
    const qreal top = std::floor(area.bottom() - line - rows * height);
    frame.write({area.left(), top - line - 3, area.width(), qreal(line)}, Tr::tr("Warps, each a row of lanes"),
        frame.small, frame.theme.muted);
    const qreal width = std::floor(area.width() / columns);
    for (int warp = 0; warp < warps.size(); ++warp) {
        const int column = warp / rows;
        paintWarp(frame, {area.left() + column * width, top + warp % rows * height, width, height}, warp, warps[warp]);
    }
    markLanes(frame);
    const Theme& theme = frame.theme;
    frame.paintKey({area.left(), area.bottom() - line, area.width(), qreal(line)},
        {{runningColour(theme), Tr::tr("running")}, {theme.border, Tr::tr("not running")},
            {waitingColour(theme), Tr::tr("at a barrier")}, {theme.muted, Tr::tr("ended")}});
    area.setBottom(top - line - 8);
}

} // namespace warpdesk
