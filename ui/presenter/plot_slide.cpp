#include "ui/presenter/plot_slide.h"

#include "ui/plots/plot_file.h"

#include <QPainter>

namespace warpdesk {

PlotSlide::PlotSlide(const PlotWidget& source)
    : m_chart(source.chart())
{
    setAccessibleName(m_chart.title);
    connect(&source, &PlotWidget::chartChanged, this, [this, &source] {
        m_chart = source.chart();
        emit partsChanged();
        update();
    });
}

QStringList PlotSlide::parts() const
{
    QStringList labels;
    for (const Curve& curve : m_chart.curves)
        if (m_chart.shows(curve))
            labels << curve.label;
    return labels;
}

void PlotSlide::reveal(int count)
{
    m_revealed = count;
    update();
}

void PlotSlide::paintEvent(QPaintEvent* /*event*/)
{
    const QPixmap picture = renderSlide(chart(), currentTheme(), size(), devicePixelRatioF());
    QPainter(this).drawPixmap(0, 0, picture);
}

} // namespace warpdesk
