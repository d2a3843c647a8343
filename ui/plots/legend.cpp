#include "ui/plots/legend.h"

#include "ui/plots/chart_drawing.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QGridLayout>

namespace warpdesk {

Legend::Legend()
    : m_grid(new QGridLayout(this))
{
    setObjectName("legend");
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setAlignment(Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Legend::setChart(const Chart& chart)
{
    const auto looksAlike
        = [](const Curve& a, const Curve& b) { return a.id == b.id && a.label == b.label && a.style == b.style; };
    if (chart.kind == m_chart.kind && chart.hidden == m_chart.hidden
        && std::ranges::equal(chart.curves, m_chart.curves, looksAlike))
        return;
    m_chart = chart;
    while (m_buttons.size() < chart.curves.size()) {
        auto* button = new QToolButton(this);
        button->setProperty("flat", true);
        button->setCheckable(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize(swatchSize);
        connect(button, &QToolButton::clicked, this,
            [this, button](bool shown) { emit curveToggled(button->objectName(), shown); });
        m_buttons << button;
    }
    showCurves();
}

void Legend::showCurves()
{
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QToolButton* button = m_buttons[index];
        const Curve curve = m_chart.curves.value(index);
        const bool shown = m_chart.shows(curve);
        const QColor colour = shown ? currentTheme().seriesColour(curve.style) : currentTheme().border;
        button->setObjectName(curve.id);
        button->setText(QString(curve.label).replace('&', "&&"));
        button->setToolTip(plainToolTip(curve.note));
        button->setIcon(curveSwatch(m_chart.kind, curve, colour, devicePixelRatioF()));
        button->setChecked(shown);
        button->setFocusPolicy(m_chart.canHideCurves() ? Qt::TabFocus : Qt::NoFocus);
        button->setVisible(index < m_chart.curves.size());
    }
    // Only lines can be left out.
    setAttribute(Qt::WA_TransparentForMouseEvents, !m_chart.canHideCurves());
    arrange();
}

// In as many columns as fit.
void Legend::arrange()
{
    const auto widthWith = [this](int columns) {
        QList<int> widths(columns);
        for (qsizetype index = 0; index < m_chart.curves.size(); ++index)
            widths[index % columns] = std::max(widths[index % columns], m_buttons[index]->sizeHint().width());
        return std::accumulate(widths.begin(), widths.end(), 0);
    };
    int columns = std::max(1, static_cast<int>(m_chart.curves.size()));
    while (columns > 1 && widthWith(columns) > width())
        --columns;
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_grid->removeWidget(m_buttons[index]);
        m_grid->addWidget(m_buttons[index], index / columns, index % columns, Qt::AlignLeft);
    }
}

bool Legend::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        showCurves();
    else if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::event(event);
}

} // namespace warpdesk
