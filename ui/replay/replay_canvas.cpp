#include "ui/replay/replay_canvas.h"

#include "core/replay/replay_words.h"
#include "ui/replay/replay_picture.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QToolTip>

namespace warpdesk {

ReplayCanvas::ReplayCanvas(bool isPresented)
    : m_isPresented(isPresented)
{
    named(this, "replayCanvas", tr("The block's threads. The arrow keys step through them."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(28 * fontMetrics().height(), 18 * fontMetrics().height());
}

void ReplayCanvas::setStudy(const std::shared_ptr<const ReplayStudy>& study, int step)
{
    m_study = study;
    m_spots.clear();
    m_parts.clear();
    for (int next = 1; m_isPresented && next <= study->lastStep(); ++next)
        m_parts << tr("warp %1, line %2").arg(study->replay().steps[next].warp).arg(study->replay().steps[next].line);
    m_step = -1;
    setStep(step);
}

void ReplayCanvas::setStep(int step)
{
    step = std::clamp(step, 0, m_study->lastStep());
    if (std::exchange(m_step, step) == step)
        return;
    setAccessibleDescription(stepAsText(*m_study, step));
    update();
    emit moved(step);
}

QString ReplayCanvas::keys() const
{
    return tr("↓ next warp     Shift+→ next barrier");
}

qreal ReplayCanvas::scale() const
{
    return m_isPresented ? std::max(1.0, std::min(width() / 1040.0, height() / 560.0)) : 1;
}

void ReplayCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_study)
        return;
    QPainter painter(this);
    painter.scale(scale(), scale());
    const int margin = m_isPresented ? pageMargin : 4;
    ReplayFrame frame{painter, currentTheme(), *m_study, m_step};
    paintReplay(frame, QRect({}, size() / scale()).adjusted(margin, margin, -margin, -4), m_isPresented);
    m_spots = frame.spots;
    if (hasFocus() && !m_isPresented) {
        painter.setPen(currentTheme().selection);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

bool ReplayCanvas::stepByKey(const QKeyEvent& event)
{
    const int key = event.key();
    const Stride sideways = event.modifiers().testFlag(Qt::ShiftModifier) ? Stride::Barrier : Stride::Line;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        advance(sideways, key == Qt::Key_Right ? 1 : -1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        advance(Stride::Warp, key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        setStep(key == Qt::Key_End ? m_study->lastStep() : 0);
    else
        return false;
    return true;
}

void ReplayCanvas::keyPressEvent(QKeyEvent* event)
{
    if (!stepByKey(*event))
        Slide::keyPressEvent(event);
}

bool ReplayCanvas::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress && isVisible() && stepByKey(*static_cast<QKeyEvent*>(event));
}

const ReplaySpot* ReplayCanvas::spotAt(QPointF point) const
{
    const auto spot = std::ranges::find_if(m_spots, [&](const ReplaySpot& each) { return each.box.contains(point); });
    return spot != m_spots.end() ? &*spot : nullptr;
}

// A click on a warp goes to that warp. One on a cell goes to the next step that uses it.
void ReplayCanvas::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position() / scale();
    const ReplaySpot* spot = spotAt(point);
    if (spot == nullptr)
        return;
    if (spot->array < 0)
        return setStep(m_study->stepOfWarp(spot->warp, m_step));
    const auto touches = m_study->cellsOf(spot->array).touchesOf(spot->firstCell + spot->placeAt(point));
    if (const auto next = std::ranges::upper_bound(touches, m_step, {}, &Touch::step); !touches.empty())
        setStep((next != touches.end() ? *next : touches.front()).step);
}

QString ReplayCanvas::describeSpotAt(QPointF point) const
{
    const ReplaySpot* spot = spotAt(point);
    if (spot == nullptr)
        return {};
    const int place = spot->placeAt(point);
    if (spot->array >= 0)
        return describeCell(*m_study, spot->array, spot->firstCell + place, m_step);
    const Replay& replay = m_study->replay();
    return tr("Lane %1 of warp %2 is %3.")
        .arg(place)
        .arg(spot->warp)
        .arg(nameOfThread(replay, replay.steps[m_step].block, spot->warp * lanesInWarp + place));
}

bool ReplayCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Slide::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describeSpotAt(QPointF(help->pos()) / scale());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

} // namespace warpdesk
