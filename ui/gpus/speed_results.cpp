#include "ui/gpus/speed_results.h"

#include "core/run/load_charts.h"
#include "core/run/speed_test.h"
#include "ui/plots/legend.h"
#include "ui/plots/plot_widget.h"
#include "ui/widgets/fitted_scroll_area.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QProgressBar>

namespace warpdesk {
namespace {

class SpeedBars final : public SpeedResults {
public:
    SpeedBars()
    {
        auto* area = new FittedScrollArea(column({m_grid, Stretch{}}), 0);
        area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setLayout(column({area}));
        m_grid->setHorizontalSpacing(28);
        m_grid->setVerticalSpacing(11);
        m_grid->setColumnStretch(barColumn, 1);
    }

    void showRun(const Run& run) override
    {
        clearLayout(m_grid);
        const QList<Speed> speeds = speedsOf(run);
        const QList<QStringList> rows = speedTable(speeds);
        for (int line = 0; line < rows.size(); ++line) {
            for (int cell = 0; cell < barColumn; ++cell) {
                const Text style = cell == 1 ? Text::Strong : Text::Plain;
                m_grid->addWidget(label(rows[line][cell], line == 0 ? Text::Muted : style), line, cell,
                    cell == 0 ? Qt::AlignLeft : Qt::AlignRight);
            }
            if (const Speed speed = speeds.value(line - 1); speed.peak) {
                auto* bar = named(new QProgressBar, "shareOfPeak", speed.label);
                bar->setTextVisible(false);
                bar->setValue(std::min(100, qRound(100 * speed.measured.value_or(0) / *speed.peak)));
                m_grid->addWidget(bar, line, barColumn);
            }
        }
    }

    [[nodiscard]] QList<QStringList> table(const Run& run) const override { return speedTable(speedsOf(run)); }
    [[nodiscard]] QString sentence(const Run& /*run*/) const override { return speedMethod(); }

private:
    static constexpr int barColumn = 4;
    QGridLayout* m_grid = new QGridLayout;
};

class LoadPlots final : public SpeedResults {
public:
    LoadPlots()
    {
        QBoxLayout* plots = row({}, 4);
        for (const Chart& chart : loadCharts({})) {
            m_plots << named(new PlotWidget, "loadPlot", chart.y.label);
            plots->addWidget(m_plots.last(), 1);
        }
        setLayout(column({plots, m_legend}));
    }

    void showRun(const Run& run) override
    {
        const QList<Chart> charts = loadCharts(run);
        Chart all = charts.first();
        all.curves.clear();
        for (qsizetype index = 0; index < charts.size(); ++index) {
            m_plots[index]->setChart(charts[index]);
            all.curves << charts[index].curves;
        }
        m_legend->setChart(all);
    }

    [[nodiscard]] QList<QStringList> table(const Run& run) const override { return loadTable(run); }
    [[nodiscard]] QString sentence(const Run& run) const override { return interpretLoad(run); }

private:
    QList<PlotWidget*> m_plots;
    Legend* m_legend = new Legend;
};

} // namespace

SpeedResults* makeSpeedBars()
{
    return new SpeedBars;
}

SpeedResults* makeLoadPlots()
{
    return new LoadPlots;
}

} // namespace warpdesk
