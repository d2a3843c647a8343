#include "ui/plots/heat_palette.h"

#include <QPainter>

namespace warpdesk {
namespace {

QColor mixedColour(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + share * (b - a)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace

QColor heatColour(double position)
{
    constexpr std::array<QRgb, 9> stops{
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    const double place = std::clamp(position, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mixedColour(stops.at(below), stops.at(below + 1), place - static_cast<double>(below));
}

QColor cellColour(const HeatCell& cell, const HeatMap& map, const Theme& theme)
{
    if (cell.mark == CellMark::Time) // even in speed, which leaves most of the colours to the leaders
        return heatColour((1 / cell.seconds - 1 / map.slowest) / (1 / map.fastest - 1 / map.slowest));
    if (cell.mark == CellMark::Blank)
        return theme.hover;
    return mixedColour(theme.surface, cell.mark == CellMark::Tick ? theme.good : theme.blocker, 0.14);
}

void paintCellMark(QPainter& painter, CellMark mark, const QRectF& box, const Theme& theme)
{
    const double reach = std::min(0.3 * std::min(box.width(), box.height()), 6.0);
    const auto at = [&](double x, double y) { return box.center() + reach * QPointF(x, y); };
    painter.setPen(QPen(mark == CellMark::Tick ? theme.good : theme.blocker, std::max(1.0, reach / 3), Qt::SolidLine,
        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (mark == CellMark::Cross || mark == CellMark::Slash)
        painter.drawLine(at(-1, 1), at(1, -1));
    if (mark == CellMark::Cross)
        painter.drawLine(at(-1, -1), at(1, 1));
    if (mark == CellMark::Triangle)
        painter.drawPolygon(QPolygonF({at(-1, 0.9), at(1, 0.9), at(0, -1)}));
    if (mark == CellMark::Ring)
        painter.drawEllipse(box.center(), reach, reach);
    if (mark == CellMark::Tick)
        painter.drawPolyline(QPolygonF({at(-1, 0.1), at(-0.3, 0.8), at(1, -0.8)}));
}

// Black on white shows on any cell, in either theme.
void paintLeadOutline(QPainter& painter, Leader lead, const QRectF& box)
{
    if (lead == Leader::None)
        return;
    const QRectF line = box.adjusted(2, 2, -2, -2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(line);
    const bool isBest = lead == Leader::Best;
    painter.setPen(
        QPen(Qt::black, isBest ? 2.5 : 1.5, isBest ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(line);
}

} // namespace warpdesk
