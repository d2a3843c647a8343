#include "ui/plots/chart_drawing.h"

#include "core/run/estimated_series.h"
#include "ui/plots/chart_canvas.h"
#include "ui/plots/heat_drawing.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostLabelledPositions = 12;

QColor faint(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

class ChartDrawer : public ChartCanvas {
public:
    ChartDrawer(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
        : ChartCanvas(plot, chart, theme, medium)
    {
        std::ranges::copy_if(
            chart.curves, std::back_inserter(m_shown), [&](const Curve& curve) { return chart.shows(curve); });
    }

    void drawLines()
    {
        for (const Curve& curve : std::as_const(m_shown))
            drawCurve(curve);
        const auto [first, last] = std::ranges::minmax(m_chart.positions);
        setLogAxis(*m_plot.xAxis, m_chart.x, first, last, 0.03, 0.03);
        if ((last / first < 100 || arePowersOfTwo()) && m_chart.positions.size() <= mostLabelledPositions)
            tickPositions();
        const QCPRange values = valueRange();
        const double roomForLabels = 0.07 * static_cast<double>(m_chart.crossovers.size());
        setLogAxis(*m_plot.yAxis, m_chart.y, values.lower, values.upper, 0.06, 0.08 + roomForLabels);

        drawLevel();
        for (qsizetype index = 0; index < m_chart.crossovers.size(); ++index) {
            const Mark& mark = m_chart.crossovers[index];
            if (!m_chart.withheld.isEmpty())
                break;
            const QColor colour = m_theme.seriesColour(mark.style.value_or(0));
            drawRule(Qt::Vertical, mark.value, colour);
            const bool hasRoomToTheRight = mark.value * mark.value < first * last;
            QCPItemText* text
                = addText(mark.label, colour, (hasRoomToTheRight ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignTop);
            text->setClipToAxisRect(false);
            text->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            text->position->setCoords(mark.value, 0.055 * static_cast<double>(index));
        }
    }

    void drawHistory()
    {
        constexpr qsizetype mostNames = 6; // which fit beside the list of Runs
        for (const Curve& curve : std::as_const(m_shown))
            drawCurve(curve);
        const qsizetype count = m_chart.positions.size();
        QMap<double, QString> names;
        for (qsizetype index = count - 1; index >= 0; index -= (count - 1) / mostNames + 1)
            names[m_chart.positions[index]] = nameOfPosition(m_chart, m_chart.positions[index]);
        setTicks(*m_plot.xAxis, names);
        m_plot.xAxis->setNumberFormat("g"); // or a commit such as 91e5026 is typeset as a power of ten
        m_plot.xAxis->setLabel(m_chart.x.label);
        const double margin = std::max(0.4, 0.05 * static_cast<double>(count));
        m_plot.xAxis->setRange(m_chart.positions.first() - margin, m_chart.positions.last() + margin);
        const QCPRange values = valueRange();
        setLogAxis(*m_plot.yAxis, m_chart.y, values.lower, values.upper, 0.08, 0.08);
    }

    void drawShares()
    {
        QMap<double, double> totals;
        for (const Curve& curve : m_chart.curves)
            for (const CurvePoint& point : curve.points)
                totals[point.x] += point.value;
        QCPBars* below = nullptr;
        for (const Curve& curve : m_chart.curves) {
            auto* bars = new QCPBars(m_plot.xAxis, m_plot.yAxis);
            for (const CurvePoint& point : m_chart.reveals(curve) ? curve.points : QList<CurvePoint>())
                bars->addData(plotKey(m_chart, point.x), point.value / totals[point.x]);
            bars->setPen(edgeFor(curve, m_theme.seriesColour(curve.style)));
            bars->setBrush(fillFor(curve, m_theme.seriesColour(curve.style)));
            bars->setWidth(0.62);
            bars->setStackingGap(0);
            bars->moveAbove(std::exchange(below, bars));
            addToLegend(*bars, curve);
        }
        if (m_chart.positions.size() <= mostLabelledPositions)
            for (auto total = totals.begin(); total != totals.end(); ++total)
                addText(formatValue(total.value(), m_chart.y.unit, m_chart.hasEstimates() ? 2 : 3), m_theme.text,
                    Qt::AlignHCenter | Qt::AlignBottom)
                    ->position->setCoords(plotKey(m_chart, total.key()), 1);

        tickPositions();
        m_plot.xAxis->setLabel(m_chart.x.label);
        m_plot.xAxis->setRange(-0.6, static_cast<double>(m_chart.positions.size()) - 0.4);
        m_plot.xAxis->grid()->setVisible(false);
        QMap<double, QString> shares;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
            shares[share] = formatValue(share, Unit::Share);
        setTicks(*m_plot.yAxis, shares);
        m_plot.yAxis->setLabel(m_chart.y.label);
        m_plot.yAxis->setRange(0, 1.09);
    }

    // Each bar has a row of height 1, from the top down, with its name and its reason above it.
    void drawBars()
    {
        const QCPRange values = valueRange();
        setLogAxis(*m_plot.xAxis, m_chart.y, values.lower, values.upper, 0.15, 0.12);
        const double left = m_plot.xAxis->range().lower;
        const double rows = std::max(4.0, static_cast<double>(m_shown.size()));
        setTicks(*m_plot.yAxis, {});
        m_plot.yAxis->setVisible(false);
        m_plot.yAxis->setRange(-rows, m_chart.level ? 0.3 : 0);
        if (m_chart.level) {
            drawRule(Qt::Vertical, m_chart.level->value, m_theme.muted);
            addText(m_chart.level->label, m_theme.muted, Qt::AlignLeft | Qt::AlignTop)
                ->position->setCoords(m_chart.level->value, 0.3);
        }
        double top = 0;
        for (const Curve& curve : std::as_const(m_shown)) {
            const CurvePoint point = curve.points.first();
            const bool isRevealed = m_chart.reveals(curve);
            if (isRevealed) {
                drawBar(curve, {left, top - 0.5}, {point.value, top - 0.88});
                drawBox({point.low, top - 0.67}, {point.high, top - 0.71}, m_theme.text);
            }
            QCPItemText* name = addText(curve.label, m_theme.text, Qt::AlignLeft | Qt::AlignBottom);
            name->setFont(scaledFont(0.95, QFont::DemiBold));
            name->setPadding({0, 1, 4, 1});
            name->position->setCoords(left, top - 0.47);
            QCPItemText* note
                = addText(isRevealed ? curve.note : QString(), m_theme.muted, Qt::AlignLeft | Qt::AlignBottom);
            note->position->setParentAnchor(name->bottomRight);
            note->position->setCoords(0, 0);
            for (QCPItemText* text : {name, note})
                text->setBrush(m_theme.surface);
            const QString value = curve.isEstimated ? formatEstimatedRange(point.low, point.high, m_chart.y.unit)
                                                    : formatValue(point.value, m_chart.y.unit, 4);
            addText(isRevealed ? value : "?", m_theme.text, Qt::AlignLeft | Qt::AlignVCenter)
                ->position->setCoords(isRevealed ? point.high : left, top - 0.69);
            top -= 1;
        }
    }

private:
    void drawCurve(const Curve& curve)
    {
        const QColor colour = m_theme.seriesColour(curve.style);
        const auto addGraph = [&](double CurvePoint::*part, const QPen& pen) {
            QCPGraph* graph = m_plot.addGraph();
            for (const CurvePoint& point : m_chart.reveals(curve) ? curve.points : QList<CurvePoint>())
                graph->addData(point.x, point.*part);
            graph->setPen(pen);
            return graph;
        };
        // Bands would hide a crowd's lines, and thick lines are slow to draw.
        if (!m_chart.isCrowded()) {
            QCPGraph* low = addGraph(&CurvePoint::low, Qt::NoPen);
            QCPGraph* high = addGraph(&CurvePoint::high, Qt::NoPen);
            high->setBrush(faint(colour, curve.isEstimated ? 30 : 50)); // wide ranges lie over each other
            high->setChannelFillGraph(low);
        }
        const bool isThin = m_shown.size() > mostThickLines;
        QCPGraph* median = addGraph(&CurvePoint::value, QPen(colour, isThin ? 1 : 2, lineFor(curve)));
        if (!isThin || curve.points.size() == 1)
            median->setScatterStyle(markerFor(curve, colour));
        addToLegend(*median, curve);
    }

    [[nodiscard]] QCPRange valueRange() const
    {
        QList<double> values;
        if (m_chart.level)
            values << m_chart.level->value;
        for (const Curve& curve : m_shown)
            for (const CurvePoint& point : curve.points)
                values << (point.low > 0 ? point.low : point.value) << point.high;
        if (values.isEmpty())
            return {1e-6, 1};
        return {std::ranges::min(values), std::ranges::max(values)};
    }

    [[nodiscard]] bool arePowersOfTwo() const
    {
        return std::ranges::all_of(
            m_chart.positions, [](double x) { return std::exp2(std::round(std::log2(x))) == x; });
    }

    void tickPositions()
    {
        QMap<double, QString> labels;
        const qsizetype step = (m_chart.positions.size() - 1) / mostLabelledPositions + 1;
        for (qsizetype index = 0; index < m_chart.positions.size(); index += step) {
            const double x = m_chart.positions[index];
            labels[plotKey(m_chart, x)]
                = arePowersOfTwo() ? formatPosition(x, m_chart.x) : formatValue(x, m_chart.x.unit);
        }
        setTicks(*m_plot.xAxis, labels);
    }

    QList<Curve> m_shown;
};

} // namespace

void drawChart(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
{
    drawFrame(plot, chart, theme, medium);
    if (chart.kind == Chart::Kind::HeatMap)
        drawHeatMap(plot, chart, theme);
    if (chart.positions.isEmpty())
        return;
    ChartDrawer drawer(plot, chart, theme, medium);
    if (chart.kind == Chart::Kind::Lines)
        drawer.drawLines();
    else if (chart.kind == Chart::Kind::History)
        drawer.drawHistory();
    else if (chart.kind == Chart::Kind::Shares)
        drawer.drawShares();
    else if (chart.kind == Chart::Kind::Bars)
        drawer.drawBars();
    else
        drawCardChart(plot, chart, theme, medium);
}

double plotKey(const Chart& chart, double x)
{
    return chart.kind == Chart::Kind::Shares ? static_cast<double>(chart.positions.indexOf(x)) : x;
}

QString nameOfPosition(const Chart& chart, double x)
{
    return chart.kind == Chart::Kind::History ? chart.table.value(qRound(x)).value(0) : formatPosition(x, chart.x);
}

QPixmap curveSwatch(Chart::Kind kind, const Curve& curve, const QColor& colour, qreal pixelRatio)
{
    QPixmap pixmap(swatchSize * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QCPPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == Chart::Kind::Lines || kind == Chart::Kind::Timeline || kind == Chart::Kind::History) {
        painter.setPen(QPen(colour, 2, lineFor(curve), Qt::FlatCap));
        painter.drawLine(QLineF(0, 6, 24, 6));
    }
    if (kind == Chart::Kind::Shares) {
        painter.setPen(edgeFor(curve, colour));
        painter.setBrush(fillFor(curve, colour));
        painter.drawRect(QRectF(6, 0, 12, 12));
    } else if (kind != Chart::Kind::Timeline) {
        const QCPScatterStyle marker = markerFor(curve, colour, kind == Chart::Kind::Lines ? 6 : 8);
        marker.applyTo(&painter, {});
        marker.drawShape(&painter, 12, 6);
    }
    return pixmap;
}

} // namespace warpdesk
