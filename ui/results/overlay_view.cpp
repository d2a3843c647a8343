#include "ui/results/overlay_view.h"

#include "core/results/comparison_words.h"
#include "core/results/history_chart.h"
#include "ui/plots/legend.h"
#include "ui/plots/plot_widget.h"
#include "ui/presenter/presenter.h"
#include "ui/results/runs_model.h"
#include "ui/results/runs_table.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHeaderView>
#include <QTabBar>
#include <QTableWidget>

namespace warpdesk {

OverlayView::OverlayView(RunsModel& model)
    : m_model(model)
    , m_tabs(named(flatTabs(), "overlays", tr("Views")))
    , m_series(named(narrowComboBox(15), "comparedSeries", tr("The series to compare")))
    , m_wholeHistory(named(new QPushButton, "wholeHistory"))
    , m_showTable(named(flatButton("table", tr("Table")), "showHistoryTable", tr("Table")))
    , m_placeholder(named(paragraph({}, Text::Muted), "overlayPlaceholder"))
    , m_plot(named(new PlotWidget, "overlay", tr("Plot")))
    , m_stack(new PageStack)
    , m_legend(new Legend)
    , m_history(named(new QTableWidget, "historyTable", tr("The plot's numbers")))
    , m_sentence(named(paragraph({}), "comparisonSentence"))
{
    for (const QString& name : allNames<Overlay>())
        m_tabs->addTab(overlayLabel(parseName<Overlay>(name)));
    m_series->setToolTip(m_series->accessibleName());
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_sentence->setToolTip(plainToolTip(explainNoise()));
    m_wholeHistory->setToolTip(tr("Tick every Run of the same program"));
    m_showTable->setCheckable(true);
    m_showTable->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    styleTable(m_history);
    m_history->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_history->horizontalHeader()->setDefaultAlignment(
        Qt::AlignRight | Qt::AlignBottom | Qt::Alignment(Qt::TextWordWrap));
    m_history->horizontalHeader()->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(m_plot);
    m_stack->addWidget(m_history);
    QBoxLayout* header = row({m_tabs, Stretch{}, m_series, m_wholeHistory, m_showTable, presentButton()});
    setLayout(column({card(column({header, Grow{m_stack}, m_legend, m_sentence}, 4), 10)}));

    connect(m_tabs, &QTabBar::currentChanged, this, &OverlayView::refresh);
    connect(m_series, &QComboBox::activated, this, [this] { m_model.setSeries(m_series->currentData().toString()); });
    connect(m_showTable, &QToolButton::toggled, this, &OverlayView::refresh);
    connect(m_wholeHistory, &QPushButton::clicked, this,
        [this] { m_model.setTicked(pathsOf(runsOfSameProgram(m_model.tickedEntries(), m_model.entries()))); });
    connect(&model, &RunsModel::rowsInserted, this, &OverlayView::offerWholeHistory);
    connect(m_legend, &Legend::curveToggled, this, [this](const QString& id, bool shown) {
        m_hidden.removeAll(id);
        if (!shown)
            m_hidden << id;
        refresh();
    });
    connect(&model, &RunsModel::comparisonsChanged, this, [this] {
        listSeries();
        refresh();
    });
    listSeries();
    refresh();
}

const Chart& OverlayView::chart() const
{
    return m_plot->chart();
}

void OverlayView::listSeries()
{
    const RunComparison first = m_model.comparisons().value(0);
    m_series->clear();
    for (const Series& series : seriesIn(first.entries))
        m_series->addItem(seriesLabel(first.entries, series.id), series.id);
    m_series->setCurrentIndex(m_series->findData(first.series));
    m_series->view()->setMinimumWidth(m_series->view()->sizeHintForColumn(0) + 2 * pageMargin);
    m_series->setEnabled(m_series->count() > 0);
}

void OverlayView::refresh()
{
    const auto overlay = static_cast<Overlay>(m_tabs->currentIndex());
    Chart chart = makeOverlay(m_model.comparisons(), overlay);
    // Otherwise the table is the legend.
    const bool hasLegend = overlay == Overlay::EverySeries || overlay == Overlay::History;
    QHash<QString, int> styles;
    if (hasLegend) {
        chart.hidden = m_hidden;
    } else {
        for (const Curve& curve : std::as_const(chart.curves))
            styles[curve.id] = curve.style;
    }
    m_model.setStyles(styles);
    m_plot->resetZoom();
    m_plot->setChart(chart);
    m_legend->setChart(hasLegend ? chart : Chart());
    const bool showsTable = m_showTable->isChecked() && !chart.table.isEmpty();
    m_legend->setVisible(hasLegend && !showsTable);
    m_showTable->setVisible(!chart.table.isEmpty());
    m_stack->setCurrentIndex(chart.curves.isEmpty() ? 0 : 1);
    m_sentence->setText(chart.sentence);
    if (showsTable)
        showHistoryTable(chart);
    m_sentence->setVisible(!chart.sentence.isEmpty());
    m_series->setVisible(overlay != Overlay::History);
    offerWholeHistory();
    if (m_model.comparisons().isEmpty())
        m_placeholder->setText(
            tr("Tick Runs in the list to overlay them, or drop a folder of Run files here.\nEvery Run "
               "that you make is kept on this page."));
    else if (overlay == Overlay::Relative)
        m_placeholder->setText(tr("This view needs two Runs of the same work, each with real times for this series."));
    else if (overlay == Overlay::History)
        m_placeholder->setText(explainEmptyHistory());
    else
        m_placeholder->setText(tr("These Runs have no times for this series."));
}

void OverlayView::offerWholeHistory()
{
    const bool isHistory = static_cast<Overlay>(m_tabs->currentIndex()) == Overlay::History;
    const QStringList all
        = isHistory ? pathsOf(runsOfSameProgram(m_model.tickedEntries(), m_model.entries())) : QStringList();
    const QSet<QString> ticked(m_model.ticked().begin(), m_model.ticked().end());
    m_wholeHistory->setText(tr("All %1 Runs").arg(all.size()));
    m_wholeHistory->setVisible(std::ranges::any_of(all, [&](const QString& path) { return !ticked.contains(path); }));
}

void OverlayView::showHistoryTable(const Chart& chart)
{
    const auto count = static_cast<int>(chart.table.size()) - 1;
    m_history->setColumnCount(static_cast<int>(chart.table.first().size()));
    m_history->setHorizontalHeaderLabels(chart.table.first());
    m_history->setRowCount(count);
    for (int line = 0; line < count; ++line) {
        for (int cell = 0; cell < m_history->columnCount(); ++cell) {
            auto* item = new QTableWidgetItem(chart.table[count - line][cell]); // the latest first
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_history->setItem(line, cell, item);
        }
    }
    m_stack->setCurrentWidget(m_history);
    // The plot's captions are out of sight.
    QStringList lines{chart.sentence, chart.subtitle, chart.warning, chart.footnote};
    lines.removeAll(QString());
    m_sentence->setText(lines.join('\n'));
}

} // namespace warpdesk
