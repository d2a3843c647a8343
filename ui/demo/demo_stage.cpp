#include "ui/demo/demo_stage.h"

#include "core/base/units.h"
#include "core/findings/catalogue.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace warpdesk {
namespace {

QFont fontOf(QFont font, double pixels, QFont::Weight weight = QFont::Normal)
{
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    return font;
}

int stepThrough(const Knob& knob, int value, int by)
{
    return knob.values.value(knob.values.indexOf(value) + by, value);
}

} // namespace

DemoStage::DemoStage(DemoShow& show)
    : m_show(show)
{
    setAccessibleName(tr("The live demo"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&show, &DemoShow::pictureChanged, this, [this](qsizetype pane) { update(pictureRect(pane)); });
    connect(&show, &DemoShow::figuresChanged, this, [this] {
        const QRect picture = pictureRect(0);
        update(0, 0, width(), picture.top());
        update(0, picture.bottom() + 1, width(), height());
    });
    connect(&show, &DemoShow::settingsChanged, this, [this] {
        setCursor(m_show.demo().tour.isEmpty() ? Qt::ArrowCursor : Qt::OpenHandCursor);
        emit partsChanged();
        update();
    });
}

QStringList DemoStage::parts() const
{
    QStringList titles;
    for (const DemoPane& pane : m_show.panes())
        titles << m_show.titleOf(pane.engine);
    return titles;
}

void DemoStage::reveal(int count)
{
    m_revealed = count;
    update();
}

QString DemoStage::caption() const
{
    const Demo& demo = m_show.demo();
    const DemoSettings& settings = m_show.settings();
    return (QStringList{demo.side.label.arg(settings.side), demo.knob.label.arg(settings.knob)}
        + demo.variants.mid(settings.variant, 1))
        .join("  ·  ");
}

QString DemoStage::keys() const
{
    const QString common = tr("1 2 3 engine     S side by side     [ ] size     , . adjust");
    return m_show.demo().variants.isEmpty() ? common : common + "     " + tr("P precision");
}

// The type grows with the stage, so that it can be read from the back row.
int DemoStage::lineHeight() const
{
    return std::max(fontMetrics().height() + 4, std::min(height(), width() * 9 / 16) / 22);
}

QRect DemoStage::pictureRect(qsizetype pane) const
{
    const int count = std::max(1, static_cast<int>(m_show.panes().size()));
    const int line = lineHeight();
    const int between = line * 3 / 2;
    const int side = std::max(1, std::min((width() - count * between) / count, height() - 4 * line));
    const int left = (width() - count * side - (count - 1) * between) / 2;
    return {
        left + static_cast<int>(pane) * (side + between), (height() - side - 4 * line) / 2 + 9 * line / 4, side, side};
}

void DemoStage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    QRegion around = event->region();
    for (qsizetype index = 0; index < std::ssize(m_show.panes()); ++index) {
        around -= pictureRect(index);
        if (event->region().intersects(pictureRect(index)))
            paintPicture(painter, index);
    }
    if (around.isEmpty())
        return;
    painter.setClipRegion(around);
    painter.fillRect(rect(), currentTheme().surface);
    for (qsizetype index = 0; index < std::ssize(m_show.panes()); ++index)
        paintWords(painter, index);
}

void DemoStage::paintPicture(QPainter& painter, qsizetype index)
{
    const DemoPane& pane = m_show.panes()[index];
    const QRect place = pictureRect(index);
    const int line = lineHeight();
    if (index < m_revealed && pane.failure.isEmpty() && !pane.picture.isNull()) {
        QElapsedTimer painting;
        painting.start();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(place, pane.picture);
        m_show.notePainted(index, std::chrono::nanoseconds(painting.nsecsElapsed()));
        return;
    }
    QString text = m_show.isPlaying() ? tr("Checking the first picture against the CPU…") : QString();
    if (!pane.failure.isEmpty())
        text = adviceFor(pane.failure.first()).seen + '\n' + pane.failure.first().evidence.left(300);
    painter.fillRect(place, currentTheme().hover);
    painter.setPen(pane.failure.isEmpty() ? currentTheme().muted : currentTheme().blocker);
    painter.setFont(fontOf(font(), index < m_revealed ? 0.64 * line : 5.0 * line));
    painter.drawText(
        place.adjusted(line, line, -line, -line), Qt::AlignCenter | Qt::TextWordWrap, index < m_revealed ? text : "?");
}

void DemoStage::paintWords(QPainter& painter, qsizetype index) const
{
    const DemoPane& pane = m_show.panes()[index];
    const QRect picture = pictureRect(index);
    const int line = lineHeight();
    const QRect above(picture.left(), picture.top() - 2 * line, picture.width(), 7 * line / 4);
    const bool hasFigures = index < m_revealed && pane.figures;

    QString rate = m_show.isPlaying() ? tr("Drawing…") : tr("Paused");
    if (index >= m_revealed || !pane.failure.isEmpty())
        rate.clear();
    if (hasFigures && pane.figures->perSecond > 0)
        rate = tr("%1 fps").arg(
            formatValue(pane.figures->perSecond, Unit::Number, pane.figures->perSecond < 100 ? 2 : 3));
    painter.setPen(currentTheme().text);
    painter.setFont(fontOf(font(), 1.2 * line, QFont::DemiBold));
    painter.drawText(above, Qt::AlignRight | Qt::AlignBottom, rate);
    const int room = above.width() - painter.fontMetrics().horizontalAdvance(rate) - line / 2;
    const int descent = painter.fontMetrics().descent();
    painter.setFont(fontOf(font(), 0.8 * line, QFont::DemiBold));
    painter.setPen(currentTheme().seriesColour(static_cast<int>(pane.engine)));
    painter.drawText(above.left(), above.bottom() + 1 - descent,
        painter.fontMetrics().elidedText(m_show.titleOf(pane.engine), Qt::ElideRight, room));
    if (!hasFigures)
        return;
    const QString compute = formatValue(pane.figures->compute.count(), Unit::Time);
    const QRect below(picture.left(), picture.bottom() + line / 4, picture.width(), 5 * line / 4);
    painter.setFont(fontOf(font(), 0.72 * line));
    painter.setPen(currentTheme().text);
    painter.drawText(below, Qt::AlignLeft | Qt::AlignVCenter,
        pane.library.isEmpty() ? tr("Compute %1").arg(compute) : tr("Compute %1, with %2").arg(compute, pane.library));
    painter.setPen(currentTheme().muted);
    painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter,
        tr("Display %1").arg(formatValue(pane.figures->display.count(), Unit::Time, 2)));
}

void DemoStage::mousePressEvent(QMouseEvent* event)
{
    m_mouse = event->position();
}

void DemoStage::mouseMoveEvent(QMouseEvent* event)
{
    m_show.pan((event->position() - std::exchange(m_mouse, event->position())) / pictureRect(0).width());
}

void DemoStage::wheelEvent(QWheelEvent* event)
{
    for (qsizetype index = 0; index < std::ssize(m_show.panes()); ++index)
        if (const QRectF picture = pictureRect(index); picture.contains(event->position()))
            m_show.zoom(std::pow(1.4, event->angleDelta().y() / 120.0),
                (event->position() - picture.center()) / picture.width());
}

bool DemoStage::steer(int key)
{
    constexpr double stride = 0.1;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_show.pan({key == Qt::Key_Left ? stride : -stride, 0});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_show.pan({0, key == Qt::Key_Up ? stride : -stride});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_show.zoom(key == Qt::Key_Minus ? 1 / 1.4 : 1.4, {});
    else
        return false;
    return true;
}

void DemoStage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const Demo& demo = m_show.demo();
    DemoSettings settings = m_show.settings();
    QList<Engine>& engines = settings.engines;
    if (key >= Qt::Key_1 && key <= (m_show.hasGpu() ? Qt::Key_3 : Qt::Key_2))
        engines.first() = static_cast<Engine>(key - Qt::Key_1);
    else if (key == Qt::Key_S && engines.size() == 2)
        engines.removeLast();
    else if (key == Qt::Key_S) {
        const Engine fastest = m_show.hasGpu() ? Engine::Gpu : Engine::AllThreads;
        engines << (engines.first() != fastest ? fastest : static_cast<Engine>(static_cast<int>(fastest) - 1));
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight)
        settings.side = stepThrough(demo.side, settings.side, key == Qt::Key_BracketLeft ? -1 : 1);
    else if (key == Qt::Key_Comma || key == Qt::Key_Period)
        settings.knob = stepThrough(demo.knob, settings.knob, key == Qt::Key_Comma ? -1 : 1);
    else if (key == Qt::Key_P && !demo.variants.isEmpty())
        settings.variant = (settings.variant + 1) % static_cast<int>(demo.variants.size());
    else if (key == Qt::Key_0)
        settings.dives = true;
    else {
        event->setAccepted(steer(key));
        return;
    }
    m_show.change(settings);
}

} // namespace warpdesk
