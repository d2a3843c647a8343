#include "ui/plots/plot_widget.h"

#include "ui/plots/chart_drawing.h"
#include "ui/widgets/parts.h"

#include <qcustomplot.h>

namespace warpdesk {

PlotWidget::PlotWidget()
    : m_plot(new QCustomPlot)
    , m_readOut(named(new QLabel(m_plot), "readOut"))
    , m_reset(named(new QPushButton(themedIcon("fit"), tr("Reset the zoom")), "resetZoom", tr("Reset the zoom")))
{
    setLayout(column({m_plot}));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusProxy(this);

    m_readOut->setTextFormat(Qt::RichText);
    m_readOut->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_readOut->hide();
    m_plot->setLayout(column({row({Stretch{}, m_reset}), Stretch{}}));
    m_reset->hide();
    connect(m_reset, &QPushButton::clicked, this, &PlotWidget::resetZoom);

    connect(&m_replot, &QTimer::timeout, m_plot, [this] { m_plot->replot(); });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &PlotWidget::resetZoom);
    connect(m_plot, &QCustomPlot::mousePress, this, &PlotWidget::pickCell);
    connect(m_plot, &QCustomPlot::mouseWheel, this, [this] { setZoomed(true); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton))
            setZoomed(true);
        showReadOut(event->position().toPoint());
    });
}

void PlotWidget::setChart(const Chart& chart)
{
    m_chart = chart;
    setAccessibleDescription(chart.sentence);
    redraw();
    emit chartChanged();
}

void PlotWidget::resetZoom()
{
    if (m_isZoomed) {
        setZoomed(false);
        redraw();
    }
}

void PlotWidget::setZoomed(bool isZoomed)
{
    m_isZoomed = isZoomed && m_chart.kind == Chart::Kind::Lines;
    m_reset->setVisible(m_isZoomed);
}

void PlotWidget::redraw()
{
    const QCPRange x = m_plot->xAxis->range();
    const QCPRange y = m_plot->yAxis->range();
    drawChart(*m_plot, m_chart, currentTheme(), Medium::Window);
    m_plot->setInteractions(
        m_chart.kind == Chart::Kind::Lines ? QCP::iRangeDrag | QCP::iRangeZoom : QCP::Interactions());
    if (m_isZoomed) {
        m_plot->xAxis->setRange(x);
        m_plot->yAxis->setRange(y);
    }
    m_readOut->hide();
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    m_replot.start();
}

void PlotWidget::showReadOut(QPoint mouse)
{
    if ((!m_chart.canHideCurves() && m_chart.kind != Chart::Kind::Shares) || m_chart.positions.isEmpty()
        || !m_plot->axisRect()->rect().contains(mouse)) {
        m_readOut->hide();
        return;
    }
    const double x = std::ranges::min(m_chart.positions, {},
        [&](double position) { return std::abs(m_plot->xAxis->coordToPixel(plotKey(m_chart, position)) - mouse.x()); });
    const auto value = [this](double number) { return formatValue(number, m_chart.y.unit); };
    QList<Curve> curves = m_chart.curves;
    curves.removeIf([&](const Curve& curve) { return !curve.at(x) || !m_chart.shows(curve); });
    if (m_chart.isCrowded()) { // only those nearest the mouse
        std::ranges::sort(curves, {},
            [&](const Curve& curve) { return std::abs(m_plot->yAxis->coordToPixel(curve.at(x)->value) - mouse.y()); });
        curves = curves.mid(0, 6);
    }
    QString rows;
    for (const Curve& curve : std::as_const(curves)) {
        const std::optional<CurvePoint> point = curve.at(x);
        const QString spread
            = point->low < point->high ? tr("%1 to %2").arg(value(point->low), value(point->high)) : QString();
        rows += QString(
            "<tr><td style='color:%1'>●</td><td>%2</td><td align=right><b>%3</b></td><td style='color:%4'>%5</td></tr>")
                    .arg(currentTheme().seriesColour(curve.style).name(), curve.label.toHtmlEscaped(),
                        value(point->value), currentTheme().muted.name(), spread);
    }
    m_readOut->setText(QString("<b>%1: %2</b><table cellspacing=6>%3</table>")
                           .arg(m_chart.x.label.toHtmlEscaped(), nameOfPosition(m_chart, x).toHtmlEscaped(), rows));
    m_readOut->adjustSize();
    const int left = mouse.x() < width() / 2 ? mouse.x() + 16 : mouse.x() - 16 - m_readOut->width();
    m_readOut->move(std::max(0, left), std::max(0, std::min(mouse.y() + 12, height() - m_readOut->height())));
    m_readOut->setVisible(!rows.isEmpty());
}

void PlotWidget::pickCell(const QMouseEvent* click)
{
    if (m_chart.kind != Chart::Kind::HeatMap)
        return;
    const int column = qRound(m_plot->xAxis->pixelToCoord(click->position().x()));
    const int row = qRound(m_plot->yAxis->pixelToCoord(click->position().y()));
    if (column >= 0 && column < m_chart.heat.columns.size() && row >= 0 && row < m_chart.heat.rows.size())
        emit settingClicked(m_chart.heat.at(column, row).setting);
}

bool PlotWidget::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::ScreenChangeInternal)
        redraw();
    else if (event->type() == QEvent::Leave)
        m_readOut->hide();
    return QWidget::event(event);
}

void PlotWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_0) {
        resetZoom();
    } else if ((key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        && m_chart.kind == Chart::Kind::Lines) {
        for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
            axis->scaleRange(key == Qt::Key_Minus ? 1.25 : 0.8);
        setZoomed(true);
        redraw();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace warpdesk
