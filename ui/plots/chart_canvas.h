#pragma once

#include "ui/plots/chart_drawing.h"
#include "ui/style/fonts.h"

#include <qcustomplot.h>

namespace warpdesk {

// Shapes tell series apart where colours cannot: on a grey printout, or a washed-out projector.
[[nodiscard]] inline QCPScatterStyle markerFor(int style, const QColor& colour, double size = 6)
{
    constexpr std::array shapes{QCPScatterStyle::ssTriangle, QCPScatterStyle::ssTriangleInverted,
        QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross,
        QCPScatterStyle::ssPlus};
    return {shapes.at(static_cast<std::size_t>(style) % shapes.size()), QPen(colour, 1.5), colour, size};
}

[[nodiscard]] inline Qt::PenStyle lineFor(int pattern)
{
    return std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(static_cast<std::size_t>(pattern) % 3);
}

// An estimate is drawn as an outline of a measurement: its marker is hollow, its line dashed and its bar hatched.
[[nodiscard]] inline QCPScatterStyle markerFor(const Curve& curve, const QColor& colour, double size = 6)
{
    QCPScatterStyle marker = markerFor(curve.style, colour, curve.isEstimated ? size + 2 : size);
    if (curve.isEstimated)
        marker.setBrush(Qt::NoBrush);
    return marker;
}

[[nodiscard]] inline Qt::PenStyle lineFor(const Curve& curve)
{
    return curve.isEstimated ? Qt::DashLine : lineFor(curve.pattern);
}

[[nodiscard]] inline QBrush fillFor(const Curve& curve, const QColor& colour)
{
    return {colour, curve.isEstimated ? Qt::BDiagPattern : Qt::SolidPattern};
}

[[nodiscard]] inline QPen edgeFor(const Curve& curve, const QColor& colour)
{
    return curve.isEstimated ? QPen(colour, 1.5) : QPen(Qt::NoPen);
}

// A plot with a Chart to draw, and the marks that every kind of chart is made of.
class ChartCanvas {
public:
    ChartCanvas(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
        : m_plot(plot)
        , m_chart(chart)
        , m_theme(theme)
        , m_medium(medium)
    {
    }

protected:
    void addToLegend(QCPAbstractPlottable& plottable, const Curve& curve)
    {
        plottable.setName(curve.label);
        plottable.setSelectable(QCP::stNone);
        if (hasLegendInside(m_chart, m_medium))
            plottable.addToLegend();
    }

    void drawRule(Qt::Orientation orientation, double value, const QColor& colour)
    {
        auto* rule = new QCPItemStraightLine(&m_plot);
        const bool isLevel = orientation == Qt::Horizontal;
        rule->point1->setCoords(isLevel ? QPointF(1, value) : QPointF(value, 1));
        rule->point2->setCoords(isLevel ? QPointF(2, value) : QPointF(value, 2));
        rule->setPen(QPen(colour, 1, Qt::DashLine));
    }

    void drawLevel()
    {
        if (!m_chart.level)
            return;
        drawRule(Qt::Horizontal, m_chart.level->value, m_theme.muted);
        QCPItemText* text = addText(m_chart.level->label, m_theme.muted, Qt::AlignRight | Qt::AlignBottom);
        text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(1, m_chart.level->value);
    }

    QCPItemRect* drawBox(QPointF topLeft, QPointF bottomRight, const QBrush& brush)
    {
        auto* box = new QCPItemRect(&m_plot);
        box->topLeft->setCoords(topLeft);
        box->bottomRight->setCoords(bottomRight);
        box->setPen(Qt::NoPen);
        box->setBrush(brush);
        return box;
    }

    void drawBar(const Curve& curve, QPointF topLeft, QPointF bottomRight)
    {
        const QColor colour = m_theme.seriesColour(curve.style);
        drawBox(topLeft, bottomRight, fillFor(curve, colour))->setPen(edgeFor(curve, colour));
    }

    // The range of an estimate.
    void drawWhisker(QPointF from, QPointF to, const QColor& colour)
    {
        auto* line = new QCPItemLine(&m_plot);
        line->start->setCoords(from);
        line->end->setCoords(to);
        line->setPen(QPen(colour, 1.5));
        line->setHead({QCPLineEnding::esBar, 8});
        line->setTail({QCPLineEnding::esBar, 8});
    }

    QCPItemText* addText(const QString& text, const QColor& colour, Qt::Alignment alignment)
    {
        auto* item = new QCPItemText(&m_plot);
        item->setText(text);
        item->setColor(colour);
        item->setFont(scaledFont(0.92));
        item->setPositionAlignment(alignment);
        item->setPadding({6, 1, 6, 1});
        return item;
    }

    QCustomPlot& m_plot;
    const Chart& m_chart;
    const Theme& m_theme;
    Medium m_medium;
};

// The kinds that are about the card and not about a sweep: Ladder, Roofline, Occupancy and Timeline.
void drawCardChart(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium);

} // namespace warpdesk
