#include "ui/trace/timeline.h"

#include "core/trace/kernel_names.h"
#include "core/trace/trace_words.h"
#include "ui/trace/time_bar.h"

#include <QPainter>

#include <cmath>

namespace warpdesk {
namespace {

constexpr int rowPadding = 2;
constexpr qsizetype mostLinksDrawn = 150; // more would hide what they join
constexpr int labelsMeasured = 200;

// A round step that gives about that many ticks.
Nanoseconds tickStep(Nanoseconds length, int ticks)
{
    const double rough = std::max(1.0, static_cast<double>(length.count()) / std::max(ticks, 1));
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = rough <= decade ? 1 : rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10;
    return Nanoseconds(std::llround(step * decade));
}

QColor textColourOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 125 ? QColor(Qt::black) : QColor(Qt::white);
}

} // namespace

Timeline::Timeline(TraceStudy studied)
    : study(std::move(studied))
    , rows(timelineRowsOf(study.trace))
    , laneLabels(warpdesk::laneLabels(study.trace))
    , rowOf(study.trace.activities.size(), -1)
{
    for (int number = 0; const TimelineRow& row : std::as_const(rows)) {
        for (const int index : row.activities)
            rowOf[index] = number;
        ++number;
    }
}

TimeSpan withMargins(TimeSpan span)
{
    const Nanoseconds margin = std::max(span.length() / 50, Nanoseconds(50));
    return {span.start - margin, span.end + margin};
}

TimelineDrawing::TimelineDrawing(
    const Timeline& timeline, const QFont& font, QRect area, TimeSpan shown, bool fillsHeight)
    : m_timeline(timeline)
    , m_trace(timeline.study.trace)
    , m_font(font)
    , m_metrics(font)
    , m_area(area)
    , m_shown(shown)
{
    int labelWidth = 6 * m_metrics.height(); // which most fit, so that two timelines line up
    for (const QString& label : timeline.laneLabels.mid(0, labelsMeasured))
        labelWidth = std::max(labelWidth, m_metrics.horizontalAdvance(label));
    const int line = m_metrics.height();
    m_plot = area.adjusted(std::min(labelWidth + line, area.width() / 3), line + 4, 0, 0);
    const int fitting = m_plot.height() / static_cast<int>(std::max<qsizetype>(timeline.rows.size(), 1));
    m_rowHeight
        = std::clamp(fitting, fillsHeight ? 2 * rowPadding + 1 : line + 2 * rowPadding, 2 * line + 2 * rowPadding);
}

double TimelineDrawing::xOf(Nanoseconds time) const
{
    return m_plot.left() + m_plot.width() * (Seconds(time - m_shown.start) / m_shown.length());
}

Nanoseconds TimelineDrawing::timeAt(double x) const
{
    return m_shown.start
        + std::chrono::round<Nanoseconds>(m_shown.length() * ((x - m_plot.left()) / std::max(m_plot.width(), 1)));
}

QRectF TimelineDrawing::boxOf(int activity) const
{
    const TimeSpan& span = m_trace.activities[activity].span;
    const auto near = [this](double x) { return std::clamp(x, m_plot.left() - 2.0, m_plot.right() + 3.0); };
    const double left = near(xOf(span.start));
    return {left, static_cast<double>(topOf(m_timeline.rowOf[activity]) + rowPadding),
        std::max(near(xOf(span.end)) - left, 1.0), m_rowHeight - 2.0 * rowPadding};
}

std::optional<int> TimelineDrawing::activityAt(QPoint point) const
{
    constexpr int reach = 3;
    const int number = (point.y() - m_plot.top() + m_scroll) / m_rowHeight;
    if (!m_plot.contains(point) || number >= m_timeline.rows.size())
        return std::nullopt;
    const TimelineRow& row = m_timeline.rows[number];
    for (const int slack : {0, reach}) {
        const std::size_t next = row.firstEndingFrom(m_trace, timeAt(point.x() - slack));
        if (next < row.activities.size()
            && m_trace.activities[row.activities[next]].span.start <= timeAt(point.x() + slack))
            return row.activities[next];
    }
    return std::nullopt;
}

void TimelineDrawing::paint(QPainter& painter, const Theme& theme, std::optional<int> selected) const
{
    painter.save();
    painter.setFont(m_font);
    paintAxis(painter, theme);
    const int first = m_scroll / m_rowHeight;
    const int last = std::min(static_cast<int>(m_timeline.rows.size()), (m_scroll + m_plot.height()) / m_rowHeight + 1);
    painter.setClipRect(QRect(QPoint(m_area.left(), m_plot.top()), m_plot.bottomRight()));
    for (int row = first; row < last; ++row)
        paintLabel(painter, theme, row);
    painter.setClipRect(m_plot);
    QList<int> apart;
    for (int row = first; row < last; ++row)
        paintCrowds(painter, theme, row, apart);

    QList<int> started = apart;
    started.removeIf([this](int index) { return m_trace.activities[index].cause == Activity::none; });
    painter.setRenderHint(QPainter::Antialiasing);
    QColor faint = theme.muted;
    faint.setAlpha(110);
    painter.setPen(faint);
    for (const int work : started.size() <= mostLinksDrawn ? started : QList<int>())
        paintLink(painter, work);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const int index : std::as_const(apart))
        paintActivity(painter, theme, index);
    painter.setRenderHint(QPainter::Antialiasing);
    if (selected && m_timeline.rowOf[*selected] >= 0)
        paintSelection(painter, theme, *selected);
    painter.restore();
}

void TimelineDrawing::paintAxis(QPainter& painter, const Theme& theme) const
{
    const Nanoseconds step = tickStep(m_shown.length(), std::max(4, m_plot.width() / (5 * m_metrics.height())));
    const double steps = std::max(1.0, Seconds(m_shown.end) / step);
    const int digits = std::max(3, static_cast<int>(std::log10(steps)) + 2);
    int labelsEnd = 0;
    const int bottom = std::min(m_plot.bottom(), topOf(static_cast<int>(m_timeline.rows.size())));
    for (Nanoseconds time = (std::max(m_shown.start, Nanoseconds()) + step - Nanoseconds(1)) / step * step;
         time <= m_shown.end; time += step) {
        const int x = qRound(xOf(time));
        painter.setPen(theme.border);
        painter.drawLine(x, m_area.top() + 2, x, bottom);
        const QString text = time.count() == 0 ? "0" : formatTime(time, digits);
        painter.setPen(theme.muted);
        if (const int right = x + 4 + m_metrics.horizontalAdvance(text); x >= labelsEnd && right <= m_plot.right()) {
            painter.drawText(x + 4, m_area.top() + m_metrics.ascent(), text);
            labelsEnd = right;
        }
    }
}

void TimelineDrawing::paintLabel(QPainter& painter, const Theme& theme, int row) const
{
    const TimelineRow& shown = m_timeline.rows[row];
    if (!shown.isFirstOfLane)
        return;
    painter.setPen(theme.border);
    painter.drawLine(m_area.left(), topOf(row), m_area.right(), topOf(row));
    if (m_rowHeight < m_metrics.ascent())
        return;
    const QRect box(m_area.left(), topOf(row), m_plot.left() - m_area.left() - 4, m_rowHeight);
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
        m_metrics.elidedText(m_timeline.laneLabels[shown.lane], Qt::ElideMiddle, box.width()));
}

QColor TimelineDrawing::colourAt(int index, const Theme& theme) const
{
    const bool isRange = m_trace.operationOf(m_trace.activities[index]).kind == ActivityKind::Range;
    return isRange ? theme.selection : colourOf(m_timeline.study.uses[index], theme);
}

void TimelineDrawing::paintCrowds(QPainter& painter, const Theme& theme, int row, QList<int>& apart) const
{
    const TimelineRow& shown = m_timeline.rows[row];
    const auto spanAt = [&](std::size_t position) { return m_trace.activities[shown.activities[position]].span; };
    const std::size_t count = shown.activities.size();
    for (std::size_t next = shown.firstEndingFrom(m_trace, m_shown.start);
         next < count && spanAt(next).start <= m_shown.end;) {
        const double x = std::max<double>(std::floor(xOf(spanAt(next).start)), m_plot.left());
        const TimeSpan pixel{timeAt(x), timeAt(x + 1)};
        if (next + 1 == count || spanAt(next + 1).start >= pixel.end) {
            apart << shown.activities[next++];
            continue;
        }
        // Several share this pixel. Its height says how busy it was, so that idle time between them still shows.
        const Nanoseconds before = shown.busyUntil(m_trace, pixel.start);
        const Nanoseconds busy = shown.busyUntil(m_trace, pixel.end) - before;
        const auto middle
            = std::ranges::upper_bound(shown.busyBefore, before + busy / 2) - shown.busyBefore.begin() - 1;
        const double full = m_rowHeight - 2.0 * rowPadding;
        const double height = std::max(2.0, full * (Seconds(busy) / std::max(pixel.length(), Nanoseconds(1))));
        painter.fillRect(QRectF(x, topOf(row) + rowPadding + full - height, 1, height),
            colourAt(shown.activities[std::min<std::size_t>(middle, count - 1)], theme));
        next = std::max(next + 1, shown.firstEndingFrom(m_trace, pixel.end));
        // One that only reaches into the next pixel is counted there.
        while (next < count && spanAt(next).start < pixel.end && xOf(spanAt(next).end) < x + 2 && next + 1 < count
            && spanAt(next + 1).start < timeAt(x + 2))
            ++next;
    }
}

void TimelineDrawing::paintActivity(QPainter& painter, const Theme& theme, int index) const
{
    QRectF box = boxOf(index);
    if (box.width() > 4) // so that it does not merge with the next
        box.setRight(box.right() - 1);
    const QColor fill = colourAt(index, theme);
    if (m_trace.lacksTime(m_trace.activities[index])) { // a bar would claim a length
        painter.setPen(theme.text);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, "?");
        return;
    }
    paintTimeBlock(painter, box, fill, m_trace.isEstimated(), theme);
    const QRectF room = box.intersected(m_plot).adjusted(4, 0, -2, 0);
    if (room.width() < 2 * m_metrics.height() || box.height() < m_metrics.ascent())
        return;
    painter.setPen(textColourOn(fill));
    const Operation& operation = m_trace.operationOf(m_trace.activities[index]);
    QString label = operationLabel(operation).left(200);
    if (operation.kind == ActivityKind::Kernel && m_metrics.horizontalAdvance(label) > room.width())
        label = definedNameOf(operation.name);
    painter.drawText(QRectF(room.left(), box.top(), room.width(), box.height()), Qt::AlignVCenter | Qt::TextDontClip,
        m_metrics.elidedText(label, Qt::ElideRight, static_cast<int>(room.width())));
}

void TimelineDrawing::paintLink(QPainter& painter, int work) const
{
    const int call = m_trace.activities[work].cause;
    if (m_timeline.rowOf[call] >= 0 && m_timeline.rowOf[work] >= 0)
        painter.drawLine(boxOf(call).bottomLeft(), boxOf(work).topLeft());
}

void TimelineDrawing::paintSelection(QPainter& painter, const Theme& theme, int selected) const
{
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(boxOf(selected));
    if (m_trace.activities[selected].cause != Activity::none)
        paintLink(painter, selected);
    if (m_trace.operationOf(m_trace.activities[selected]).kind != ActivityKind::Call)
        return;
    qsizetype drawn = 0;
    for (int index = 0; index < m_trace.activities.size() && drawn < mostLinksDrawn; ++index) {
        if (m_trace.activities[index].cause == selected) {
            paintLink(painter, index);
            ++drawn;
        }
    }
}

} // namespace warpdesk
