#include "ui/trace/timeline_view.h"

#include "core/trace/trace_words.h"
#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace warpdesk {
namespace {

constexpr Nanoseconds shortestShown{200};
constexpr double wheelNotch = 120;
constexpr double zoomOfNotch = 1.3;

Nanoseconds scaled(Nanoseconds time, double factor)
{
    return std::chrono::round<Nanoseconds>(time * factor);
}

} // namespace

TimelineView::TimelineView()
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(4 * fontMetrics().height());
    setAccessibleDescription(tr("+ and − zoom, the arrows pan, and N and P go to the next and the previous activity."));
    viewport()->setCursor(Qt::OpenHandCursor);
}

void TimelineView::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    m_timeline = std::move(timeline);
    m_selected.reset();
    m_drag.reset();
    verticalScrollBar()->setValue(0);
    if (!m_timeline)
        return;
    fitScrollBar();
    showSpan(withMargins(m_timeline->study.busySpan));
}

TimelineDrawing TimelineView::drawing() const
{
    TimelineDrawing drawn(*m_timeline, scaledFont(0.92), viewport()->rect(), m_shown);
    drawn.scrollTo(verticalScrollBar()->value());
    return drawn;
}

// Some of the Trace always stays in view.
void TimelineView::showSpan(TimeSpan span)
{
    const Nanoseconds length = std::clamp<Nanoseconds>(span.length(), shortestShown, 2 * longestTrace);
    const Nanoseconds start
        = std::clamp(span.start, -length / 2, std::max(m_timeline->study.trace.length - length / 2, -length / 50));
    m_shown = {start, start + length};
    viewport()->update();
}

void TimelineView::zoomTo(TimeSpan span)
{
    showSpan(span);
    emit zoomed(m_shown.length(), 0);
}

void TimelineView::zoom(double factor)
{
    zoomAbout(factor, 0.5);
}

void TimelineView::zoomAbout(double factor, double anchor)
{
    const Nanoseconds widest = std::max({2 * m_timeline->study.trace.length, m_shown.length(), shortestShown});
    rescale(std::clamp(scaled(m_shown.length(), 1 / factor), shortestShown, widest), anchor);
    emit zoomed(m_shown.length(), anchor);
}

void TimelineView::rescale(Nanoseconds length, double anchor)
{
    const Nanoseconds start = m_shown.start + scaled(m_shown.length() - length, anchor);
    showSpan({start, start + length});
}

void TimelineView::followZoom(Nanoseconds length, double anchor)
{
    if (!m_timeline)
        return;
    rescale(length, anchor);
    // The other Trace may be longer, and this one's work should stay in view.
    const TimeSpan busy = withMargins(m_timeline->study.busySpan);
    const Nanoseconds start = std::max(std::min(m_shown.start, busy.end - length), busy.start);
    if (m_shown.start + length / 2 > busy.end || m_shown.end < busy.start)
        showSpan({start, start + length});
}

void TimelineView::pan(double widths)
{
    const Nanoseconds shift = scaled(m_shown.length(), widths);
    showSpan({m_shown.start + shift, m_shown.end + shift});
}

void TimelineView::select(int activity)
{
    m_selected = activity;
    if (const int row = m_timeline->rowOf[activity]; row >= 0) {
        const TimelineDrawing drawn = drawing();
        const int top = row * drawn.rowHeight();
        verticalScrollBar()->setValue(
            std::min(top, std::max(verticalScrollBar()->value(), top + drawn.rowHeight() - drawn.plot().height())));
    }
    viewport()->update();
    emit selected(activity);
}

void TimelineView::reveal(int activity)
{
    const TimeSpan span = m_timeline->study.trace.activities[activity].span;
    const Nanoseconds around = std::max<Nanoseconds>(2 * span.length(), std::chrono::microseconds(30));
    const TimeSpan whole = withMargins({{}, m_timeline->study.trace.length});
    zoomTo({std::max(span.start - around, whole.start), std::min(span.end + around, whole.end)});
    select(activity);
}

void TimelineView::selectNeighbour(int direction)
{
    const Activities& all = m_timeline->study.trace.activities;
    const auto firstShown
        = std::ranges::lower_bound(all, m_shown.start, {}, [](auto& each) { return each.span.start; });
    const auto next = static_cast<int>(m_selected ? *m_selected + direction : firstShown - all.begin());
    if (next < 0 || next >= all.size())
        return;
    if (const Nanoseconds start = all[next].span.start; start < m_shown.start || start > m_shown.end)
        showSpan({start - m_shown.length() / 2, start + m_shown.length() / 2});
    select(next);
}

void TimelineView::fitScrollBar()
{
    const TimelineDrawing drawn = drawing();
    const int height = static_cast<int>(m_timeline->rows.size()) * drawn.rowHeight();
    verticalScrollBar()->setRange(0, std::max(0, height - drawn.plot().height()));
    verticalScrollBar()->setPageStep(drawn.plot().height());
    verticalScrollBar()->setSingleStep(drawn.rowHeight());
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().surface);
    if (m_timeline)
        drawing().paint(painter, currentTheme(), m_selected);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(currentTheme().accent);
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_timeline)
        fitScrollBar();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (!m_timeline)
        return;
    const QRect plot = drawing().plot();
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    if (event->position().x() < plot.left())
        QAbstractScrollArea::wheelEvent(event);
    else if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        pan(-(notches.x() + notches.y()) / 10);
    else
        zoomAbout(std::pow(zoomOfNotch, notches.y()), (event->position().x() - plot.left()) / plot.width());
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_timeline && event->button() == Qt::LeftButton)
        m_drag = {event->pos(), m_shown, verticalScrollBar()->value()};
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const QPoint moved = event->pos() - m_drag->from;
    if (m_drag->hasMoved |= moved.manhattanLength() >= QApplication::startDragDistance() / 2; !m_drag->hasMoved)
        return;
    m_shown = m_drag->shown;
    pan(-static_cast<double>(moved.x()) / std::max(drawing().plot().width(), 1));
    verticalScrollBar()->setValue(m_drag->scroll - moved.y());
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (const std::optional<int> clicked
        = drag && !drag->hasMoved ? drawing().activityAt(event->pos()) : std::nullopt) {
        select(*clicked);
        emit activated(*clicked);
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const int key
        = m_timeline && (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0 ? event->key() : 0;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 0.5 : 2);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        pan(key == Qt::Key_Left ? -0.1 : 0.1);
    else if (key == Qt::Key_N || key == Qt::Key_P)
        selectNeighbour(key == Qt::Key_N ? 1 : -1);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_selected)
        emit activated(*m_selected);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_timeline)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> under = drawing().activityAt(help->pos());
    QToolTip::showText(
        help->globalPos(), under ? plainToolTip(describeActivity(m_timeline->study.trace, *under)) : QString(), this);
    return true;
}

} // namespace warpdesk
