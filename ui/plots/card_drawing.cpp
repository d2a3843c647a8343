#include "ui/plots/chart_canvas.h"
#include "ui/plots/plot_frame.h"

namespace warpdesk {
namespace {

class CardDrawer : public ChartCanvas {
public:
    using ChartCanvas::ChartCanvas;

    // A row of height 1 for each bar, from the top down, between its name and its numbers.
    void drawLadder()
    {
        QMap<double, QString> names;
        QMap<double, QString> notes;
        double longest = 1;
        int widestNote = 0;
        double middle = -0.5;
        for (const Curve& curve : m_chart.curves) {
            const double share = curve.points.first().value;
            const bool isPeer = curve.role == Role::Peer;
            const double length = m_chart.reveals(curve) ? share : 0;
            drawBox({0, middle + 0.3}, {length, middle - 0.3}, m_theme.seriesColour(curve.style));
            const bool fitsInside = length > 0.8;
            QCPItemText* text = addText(length > 0 ? formatValue(share, Unit::Share, share < 0.995 ? 2 : 3) : "?",
                fitsInside ? m_theme.surface : m_theme.text,
                (fitsInside ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            text->setFont(scaledFont(0.92, QFont::DemiBold));
            text->position->setCoords(length, middle);
            names[middle] = curve.label;
            notes[middle] = m_chart.reveals(curve) ? curve.note : QString();
            widestNote = std::max(widestNote, QFontMetrics(scaledFont(0.92)).horizontalAdvance(curve.note));
            longest = std::max(longest, share);
            middle -= isPeer && &curve != &m_chart.curves.last() ? 1.4 : 1;
        }
        setLinearAxis(*m_plot.xAxis, m_chart.y, 1.03 * longest);
        if (m_chart.level)
            drawRule(Qt::Vertical, m_chart.level->value, m_theme.muted);
        for (const auto& [axis, labels] : {std::pair(m_plot.yAxis, names), std::pair(m_plot.yAxis2, notes)}) {
            axis->setVisible(true);
            axis->setLabel({});
            axis->setRange(std::min(middle + 0.5, -4.0), 0);
            axis->grid()->setVisible(false);
            axis->setTickLabelColor(m_theme.text);
            setTicks(*axis, labels);
        }
        m_plot.yAxis2->setBasePen(Qt::NoPen);
        m_plot.axisRect()->setMinimumMargins({6, 8, widestNote + 16, 6}); // so that revealing moves nothing
    }

    void drawRoofline()
    {
        drawOutline(2);
        double lowest = m_chart.outline.first().value;
        for (const Curve& curve : m_chart.curves) {
            drawPoints(curve, m_plot.yAxis, 10)->setLineStyle(QCPGraph::lsNone);
            lowest = std::min(lowest, curve.points.first().value);
        }
        const CurvePoint& start = m_chart.outline.first();
        const CurvePoint& end = m_chart.outline.last();
        setLogAxis(*m_plot.xAxis, m_chart.x, start.x, end.x, 0, 0);
        setLogAxis(*m_plot.yAxis, m_chart.y, lowest, end.value, 0.06, 0.12);
        for (const Mark& roof : m_chart.roofs)
            addText(roof.label, m_theme.muted, Qt::AlignRight | Qt::AlignBottom)
                ->position->setCoords(roof.value, std::min(end.value, start.value * roof.value / start.x));
    }

    void drawOccupancy()
    {
        drawOutline(1);
        for (const Curve& curve : m_chart.curves) {
            if (!m_chart.beside || &curve != &m_chart.curves.last()) {
                drawPoints(curve, m_plot.yAxis, 7)->setLineStyle(QCPGraph::lsNone);
                continue;
            }
            drawPoints(curve, m_plot.yAxis2, 7);
            m_plot.yAxis2->setVisible(true);
            setLinearAxis(*m_plot.yAxis2, *m_chart.beside, 1.25 * highestOf(curve));
        }
        const auto widest = static_cast<int>(m_chart.outline.last().x);
        setLinearAxis(*m_plot.xAxis, m_chart.x, 1.03 * widest);
        QMap<double, QString> sizes;
        for (int size = 0; size <= widest; size += widest > 256 ? 128 : 32)
            sizes[size] = QString::number(size);
        setTicks(*m_plot.xAxis, sizes);
        setLinearAxis(*m_plot.yAxis, m_chart.y, 1.06);
    }

    void drawTimeline()
    {
        double highest = m_chart.level.value_or(Mark{}).value;
        for (const Curve& curve : m_chart.curves) {
            drawPoints(curve, m_plot.yAxis, 0);
            highest = std::max(highest, highestOf(curve));
        }
        setLinearAxis(*m_plot.xAxis, m_chart.x, m_chart.positions.last());
        setLinearAxis(*m_plot.yAxis, m_chart.y, 1.15 * highest);
        drawLevel();
    }

private:
    [[nodiscard]] static double highestOf(const Curve& curve)
    {
        return std::ranges::max(curve.points, {}, &CurvePoint::value).value;
    }

    QCPGraph* addGraph(const QList<CurvePoint>& points, QCPAxis* axis, const QPen& pen)
    {
        QCPGraph* graph = m_plot.addGraph(m_plot.xAxis, axis);
        for (const CurvePoint& point : points)
            graph->addData(point.x, point.value);
        graph->setPen(pen);
        return graph;
    }

    void drawOutline(double width) { addGraph(m_chart.outline, m_plot.yAxis, QPen(m_theme.muted, width)); }

    QCPGraph* drawPoints(const Curve& curve, QCPAxis* axis, double markerSize)
    {
        const QColor colour = m_theme.seriesColour(curve.style);
        QCPGraph* graph = addGraph(m_chart.reveals(curve) ? curve.points : QList<CurvePoint>(), axis, QPen(colour, 2));
        if (markerSize > 0)
            graph->setScatterStyle(markerFor(curve.style, colour, markerSize));
        addToLegend(*graph, curve);
        return graph;
    }
};

} // namespace

void drawCardChart(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
{
    CardDrawer drawer(plot, chart, theme, medium);
    if (chart.kind == Chart::Kind::Timeline)
        drawer.drawTimeline();
    else if (chart.curves.isEmpty())
        return;
    else if (chart.kind == Chart::Kind::Ladder)
        drawer.drawLadder();
    else if (chart.kind == Chart::Kind::Roofline)
        drawer.drawRoofline();
    else
        drawer.drawOccupancy();
}

} // namespace warpdesk
