#include "ui/plots/plot_frame.h"

#include "ui/style/fonts.h"

#include <qcustomplot.h>

namespace warpdesk {
namespace {

class UnitTicker : public QCPAxisTickerLog {
public:
    explicit UnitTicker(Unit unit)
        : m_unit(unit)
    {
        setTickCount(8);
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return formatValue(tick, m_unit, 6);
    }

    // Over a decade or two, whole decades are too few ticks, and even steps crowd together at the top.
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override
    {
        const double decades = std::log10(range.upper / range.lower);
        if (decades < 0.7 || decades > 2.5)
            return QCPAxisTickerLog::createTickVector(tickStep, range);
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qCeil(std::log10(range.upper)); ++power)
            for (const double step : {1, 2, 5})
                ticks << step * std::pow(10, power);
        return ticks;
    }

private:
    Unit m_unit;
};

class EvenTicker : public QCPAxisTicker {
public:
    explicit EvenTicker(Unit unit)
        : m_unit(unit)
    {
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return tick == 0 ? "0" : formatValue(tick, m_unit, 6);
    }

private:
    Unit m_unit;
};

// QCPTextElement would rather push the plot out of the window than wrap.
class PlotCaption : public QCPTextElement {
public:
    PlotCaption(QCustomPlot& plot, const QString& text, const QFont& font, const QColor& colour)
        : QCPTextElement(&plot, text, font)
    {
        setTextColor(colour);
        setTextFlags(Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
        setMargins({6, 2, 6, 2});
    }

protected:
    [[nodiscard]] QSize minimumOuterSizeHint() const override
    {
        const QRect room(0, 0, std::max(200, mParentPlot->viewport().width() - 40), 0);
        return {0, QFontMetrics(mFont).boundingRect(room, mTextFlags, mText).height() + 4};
    }
    [[nodiscard]] QSize maximumOuterSizeHint() const override
    {
        return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
    }
};

void styleAxis(QCPAxis& axis, const Theme& theme)
{
    axis.setVisible(true);
    axis.setScaleType(QCPAxis::stLinear);
    axis.setBasePen(QPen(theme.border));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme.muted);
    axis.setLabelColor(theme.muted);
    axis.setTickLabelFont(scaledFont(0.92));
    axis.setLabelFont(scaledFont(0.92));
    axis.grid()->setVisible(true);
    axis.grid()->setPen(QPen(theme.hover));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void addLegend(QCustomPlot& plot, const Chart& chart, const Theme& theme)
{
    auto* legend = new QCPLegend;
    plot.plotLayout()->addElement(plot.plotLayout()->rowCount(), 0, legend);
    plot.plotLayout()->setRowStretchFactor(plot.plotLayout()->rowCount() - 1, 0.001);
    plot.legend = legend;
    legend->setLayer("legend");
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setFont(scaledFont(0.92));
    legend->setTextColor(theme.text);
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    int widest = 0;
    for (const Curve& curve : chart.curves)
        if (chart.shows(curve))
            widest = std::max(widest, QFontMetrics(legend->font()).horizontalAdvance(curve.label));
    legend->setWrap(std::clamp((plot.viewport().width() - 90) / (widest + 50), 1, chart.isCrowded() ? 10 : 4));
    legend->setMargins({60, 0, 10, 4});
}

} // namespace

bool hasLegendInside(const Chart& chart, Medium medium)
{
    if (medium == Medium::Window || !chart.hasLegend() || chart.curves.size() > 2 * mostThickLines)
        return false;
    qsizetype longest = 0;
    for (const Curve& curve : chart.curves)
        longest = std::max(longest, curve.label.size());
    constexpr qsizetype charactersInRow = 120;
    return !chart.isCrowded()
        || chart.curves.size() * (longest + 7) <= charactersInRow * (medium == Medium::File ? 12 : 7);
}

void drawFrame(QCustomPlot& plot, const Chart& chart, const Theme& theme, Medium medium)
{
    plot.setAutoAddPlottableToLegend(false);
    plot.clearPlottables();
    plot.clearItems();
    plot.setBackground(theme.surface);
    styleAxis(*plot.xAxis, theme);
    styleAxis(*plot.yAxis, theme);
    styleAxis(*plot.yAxis2, theme);
    plot.yAxis2->grid()->setVisible(false);
    plot.yAxis2->setVisible(false);

    QCPLayoutGrid* rows = plot.plotLayout();
    QCPAxisRect* axes = plot.axisRect();
    rows->take(axes);
    rows->clear();
    rows->setRowSpacing(0);
    const int margin = medium == Medium::Window ? 0 : 12;
    rows->setMargins({margin, margin, margin, margin});
    const auto addCaption = [&](const QString& text, const QFont& font, const QColor& colour) {
        if (!text.isEmpty())
            rows->addElement(rows->rowCount(), 0, new PlotCaption(plot, text, font, colour));
    };
    if (medium != Medium::Window)
        addCaption(chart.title, scaledFont(1.3, QFont::DemiBold), theme.text);
    addCaption(chart.subtitle, scaledFont(0.92), theme.muted);
    addCaption(chart.warning, scaledFont(1, QFont::DemiBold), theme.warning);
    rows->addElement(rows->rowCount(), 0, axes);
    axes->setMinimumMargins({6, 8, 20, 6});
    if (hasLegendInside(chart, medium))
        addLegend(plot, chart, theme);
    // Words that would give an answer away still take their room, so that revealing moves nothing.
    const auto unlessWithheld
        = [&](const QColor& colour) { return chart.withheld.isEmpty() ? colour : Qt::transparent; };
    addCaption(chart.footnote, scaledFont(0.92), unlessWithheld(theme.muted));
    if (medium != Medium::Window)
        addCaption(chart.sentence, scaledFont(1), unlessWithheld(theme.text));
}

void setLogAxis(QCPAxis& axis, const Axis& meaning, double lowest, double highest, double lowMargin, double highMargin)
{
    const double span = std::max(highest / lowest, 10.0);
    axis.setLabel(meaning.label);
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setTicker(QSharedPointer<UnitTicker>::create(meaning.unit));
    axis.setRange(lowest / std::pow(span, lowMargin), highest * std::pow(span, highMargin));
}

void setLinearAxis(QCPAxis& axis, const Axis& meaning, double highest)
{
    axis.setLabel(meaning.label);
    axis.setTicker(QSharedPointer<EvenTicker>::create(meaning.unit));
    axis.setRange(0, highest > 0 ? highest : 1);
}

void setTicks(QCPAxis& axis, const QMap<double, QString>& labels)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(labels);
    axis.setTicker(ticker);
}

} // namespace warpdesk
