#include "ui/replay/replay_frame.h"

namespace warpdesk {

QColor ReplayFrame::paled(const QColor& colour) const
{
    const auto mix = [](int own, int paper) { return (own + 2 * paper) / 3; };
    const QColor& paper = theme.surface;
    return {mix(colour.red(), paper.red()), mix(colour.green(), paper.green()), mix(colour.blue(), paper.blue())};
}

void ReplayFrame::write(
    const QRectF& box, const QString& text, const QFont& font, const QColor& colour, Qt::Alignment alignment) const
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
        QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

void ReplayFrame::paintCross(const QRectF& box) const
{
    painter.setPen(QPen(theme.surface, std::max(0.7, box.width() / 10)));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

void ReplayFrame::paintMark(QPointF centre, const QString& letters) const
{
    const QFont font = scaledFont(0.8, QFont::Bold);
    const qreal height = QFontMetricsF(font).height();
    QRectF disc(0, 0, std::max(height, QFontMetricsF(font).horizontalAdvance(letters) + 6), height);
    disc.moveCenter(centre);
    painter.setPen(theme.surface);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(disc, height / 2, height / 2);
    painter.setBrush(Qt::NoBrush);
    write(disc, letters, font, theme.surface, Qt::AlignHCenter);
}

void ReplayFrame::paintKey(const QRectF& box, const QList<KeyEntry>& entries) const
{
    constexpr qreal side = 9;
    QRectF rest = box;
    for (const KeyEntry& entry : entries) {
        const QRectF swatch(rest.left(), rest.center().y() - side / 2, side, side);
        painter.fillRect(swatch, entry.colour);
        if (entry.isCrossed)
            paintCross(swatch);
        rest.setLeft(swatch.right() + 3);
        write(rest, entry.meaning, small, theme.muted);
        rest.setLeft(rest.left() + QFontMetricsF(small).horizontalAdvance(entry.meaning) + side);
        if (rest.width() < 2 * side)
            return;
    }
}

} // namespace warpdesk
