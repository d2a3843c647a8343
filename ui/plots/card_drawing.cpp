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
            const bool isPeer = curve.role == Role::Peer;
            drawRung(curve, middle);
            names[middle] = curve.label;
            notes[middle] = m_chart.reveals(curve) ? curve.note : QString();
            widestNote = std::max(widestNote, QFontMetrics(scaledFont(0.92)).horizontalAdvance(curve.note));
            longest = std::max(longest, curve.points.first().high);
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
            const CurvePoint& point = curve.points.first();
            if (curve.isEstimated && m_chart.reveals(curve))
                drawWhisker({point.x, point.low}, {point.x, point.high}, m_theme.seriesColour(curve.style));
            lowest = std::min(lowest, point.low);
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
    void drawRung(const Curve& curve, double middle)
    {
        const CurvePoint share = m_chart.reveals(curve) ? curve.points.first() : CurvePoint();
        drawBar(curve, {0, middle + 0.3}, {share.value, middle - 0.3});
        if (curve.isEstimated && share.value > 0) { // one number would hide its range
            drawWhisker({share.low, middle}, {share.high, middle}, m_theme.text);
            return;
        }
        const bool fitsInside = share.value > 0.8;
        const int digits = share.value < 0.995 ? 2 : 3;
        QCPItemText* text = addText(share.value > 0 ? formatValue(share.value, Unit::Share, digits) : "?",
            fitsInside ? m_theme.surface : m_theme.text,
            (fitsInside ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        text->setFont(scaledFont(0.92, QFont::DemiBold));
        text->position->setCoords(share.value, middle);
    }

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
            graph->setScatterStyle(markerFor(curve, colour, markerSize));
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
