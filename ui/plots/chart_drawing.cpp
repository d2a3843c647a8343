#include "ui/plots/chart_drawing.h"

#include "ui/application.h"
#include "ui/plots/plot_frame.h"

#include <qcustomplot.h>

namespace warpdesk {
namespace {

constexpr qsizetype mostLabelledPositions = 12;

// Shapes tell series apart where colours cannot: on a grey printout, or a washed-out projector.
QCPScatterStyle markerFor(int style, const QColor& colour)
{
    constexpr std::array shapes{QCPScatterStyle::ssTriangle, QCPScatterStyle::ssTriangleInverted,
        QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross,
        QCPScatterStyle::ssPlus};
    return {shapes.at(static_cast<std::size_t>(style) % shapes.size()), QPen(colour, 1.5), colour, 6};
}

QColor faint(QColor colour)
{
    colour.setAlpha(50);
    return colour;
}

class ChartDrawer {
public:
    ChartDrawer(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
        : m_plot(plot)
        , m_chart(chart)
        , m_theme(theme)
        , m_medium(medium)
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
        if (last / first < 100 && m_chart.positions.size() <= mostLabelledPositions)
            tickPositions();
        const QCPRange values = valueRange();
        const double roomForLabels = 0.07 * static_cast<double>(m_chart.crossovers.size());
        setLogAxis(*m_plot.yAxis, m_chart.y, values.lower, values.upper, 0.06, 0.08 + roomForLabels);

        if (m_chart.level) {
            drawRule(Qt::Horizontal, m_chart.level->value, m_theme.muted);
            QCPItemText* text = addText(m_chart.level->label, m_theme.muted, Qt::AlignRight | Qt::AlignBottom);
            text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
            text->position->setCoords(1, m_chart.level->value);
        }
        for (qsizetype index = 0; index < m_chart.crossovers.size(); ++index) {
            const Mark& mark = m_chart.crossovers[index];
            const QColor colour = m_theme.seriesColour(mark.style.value_or(0));
            drawRule(Qt::Vertical, mark.value, colour);
            const bool hasRoomToTheRight = mark.value * mark.value < first * last;
            QCPItemText* text
                = addText(mark.label, colour, (hasRoomToTheRight ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignTop);
            text->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            text->position->setCoords(mark.value, 0.055 * static_cast<double>(index));
        }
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
            for (const CurvePoint& point : curve.points)
                bars->addData(plotKey(m_chart, point.x), point.value / totals[point.x]);
            bars->setPen(Qt::NoPen);
            bars->setBrush(m_theme.seriesColour(curve.style));
            bars->setWidth(0.62);
            bars->setStackingGap(0);
            bars->moveAbove(std::exchange(below, bars));
            addToLegend(*bars, curve);
        }
        if (m_chart.positions.size() <= mostLabelledPositions)
            for (auto total = totals.begin(); total != totals.end(); ++total)
                addText(formatValue(total.value(), m_chart.y.unit), m_theme.text, Qt::AlignHCenter | Qt::AlignBottom)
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
            const QColor colour = m_theme.seriesColour(curve.style);
            drawBox({left, top - 0.5}, {point.value, top - 0.88}, colour);
            drawBox({point.low, top - 0.67}, {point.high, top - 0.71}, m_theme.text);

            QCPItemText* name = addText(curve.label, m_theme.text, Qt::AlignLeft | Qt::AlignBottom);
            name->setFont(scaledFont(0.95, QFont::DemiBold));
            name->setPadding({0, 1, 4, 1});
            name->position->setCoords(left, top - 0.47);
            QCPItemText* note = addText(curve.note, m_theme.muted, Qt::AlignLeft | Qt::AlignBottom);
            note->position->setParentAnchor(name->bottomRight);
            note->position->setCoords(0, 0);
            for (QCPItemText* text : {name, note})
                text->setBrush(m_theme.surface);
            addText(formatValue(point.value, m_chart.y.unit, 4), m_theme.text, Qt::AlignLeft | Qt::AlignVCenter)
                ->position->setCoords(point.high, top - 0.69);
            top -= 1;
        }
    }

private:
    void drawCurve(const Curve& curve)
    {
        const QColor colour = m_theme.seriesColour(curve.style);
        QCPGraph* low = m_plot.addGraph();
        QCPGraph* high = m_plot.addGraph();
        QCPGraph* median = m_plot.addGraph();
        for (const CurvePoint& point : curve.points) {
            low->addData(point.x, point.low);
            high->addData(point.x, point.high);
            median->addData(point.x, point.value);
        }
        low->setPen(Qt::NoPen);
        high->setPen(Qt::NoPen);
        high->setBrush(faint(colour));
        high->setChannelFillGraph(low);
        median->setPen(QPen(colour, 2));
        median->setScatterStyle(markerFor(curve.style, colour));
        addToLegend(*median, curve);
    }

    void addToLegend(QCPAbstractPlottable& plottable, const Curve& curve)
    {
        plottable.setName(curve.label);
        plottable.setSelectable(QCP::stNone);
        if (m_medium == Medium::File)
            plottable.addToLegend();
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

    void tickPositions()
    {
        QMap<double, QString> labels;
        const qsizetype step = (m_chart.positions.size() - 1) / mostLabelledPositions + 1;
        for (qsizetype index = 0; index < m_chart.positions.size(); index += step) {
            const double x = m_chart.positions[index];
            labels[plotKey(m_chart, x)] = formatValue(x, m_chart.x.unit);
        }
        setTicks(*m_plot.xAxis, labels);
    }

    void drawRule(Qt::Orientation orientation, double value, const QColor& colour)
    {
        auto* rule = new QCPItemStraightLine(&m_plot);
        const bool isLevel = orientation == Qt::Horizontal;
        rule->point1->setCoords(isLevel ? QPointF(1, value) : QPointF(value, 1));
        rule->point2->setCoords(isLevel ? QPointF(2, value) : QPointF(value, 2));
        rule->setPen(QPen(colour, 1, Qt::DashLine));
    }

    void drawBox(QPointF topLeft, QPointF bottomRight, const QColor& colour)
    {
        auto* box = new QCPItemRect(&m_plot);
        box->topLeft->setCoords(topLeft);
        box->bottomRight->setCoords(bottomRight);
        box->setPen(Qt::NoPen);
        box->setBrush(colour);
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
    QList<Curve> m_shown;
};

} // namespace

void drawChart(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
{
    drawFrame(plot, chart, theme, medium);
    if (chart.positions.isEmpty())
        return;
    ChartDrawer drawer(plot, chart, theme, medium);
    if (chart.kind == Chart::Kind::Lines)
        drawer.drawLines();
    else if (chart.kind == Chart::Kind::Shares)
        drawer.drawShares();
    else
        drawer.drawBars();
}

double plotKey(const Chart& chart, double x)
{
    return chart.kind == Chart::Kind::Shares ? static_cast<double>(chart.positions.indexOf(x)) : x;
}

QPixmap curveSwatch(Chart::Kind kind, int style, const QColor& colour, qreal pixelRatio)
{
    QPixmap pixmap(swatchSize * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QCPPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == Chart::Kind::Lines) {
        painter.fillRect(QRectF(0, 5, 24, 2), colour);
        const QCPScatterStyle marker = markerFor(style, colour);
        marker.applyTo(&painter, {});
        marker.drawShape(&painter, 12, 6);
    } else {
        painter.fillRect(QRectF(6, 0, 12, 12), colour);
    }
    return pixmap;
}

} // namespace warpdesk
