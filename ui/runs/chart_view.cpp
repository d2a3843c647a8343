#include "ui/runs/chart_view.h"

#include "core/run/lesson_text.h"
#include "core/run/occupancy.h"
#include "core/run/verdict.h"
#include "ui/plots/legend.h"
#include "ui/plots/plot_widget.h"
#include "ui/runs/numbers_table.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace warpdesk {

ChartView::ChartView()
    : m_placeholder(paragraph({}, Text::Muted))
    , m_plot(named(new PlotWidget, "plot", tr("Plot")))
    , m_table(named(new NumbersTable, "numbers", tr("The plot's numbers")))
    , m_stack(new PageStack)
    , m_legend(new Legend)
    , m_baseline(named(narrowComboBox(15), "baseline", tr("Baseline of the speed-up")))
    , m_step(named(narrowComboBox(15), "occupancyStep", tr("Kernel to show the occupancy of")))
    , m_sweepBlocks(named(new QPushButton(tr("Time every block size")), "sweepBlocks"))
    , m_showTable(named(flatButton("table", tr("Table")), "showTable", tr("Table")))
    , m_verdictIcon(new IconView)
    , m_sentence(named(paragraph({}), "sentence"))
{
    setObjectName("chartView");
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_sentence->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2); // so that the plot holds still as it changes
    for (QWidget* page : std::initializer_list<QWidget*>{m_placeholder, m_plot, m_table})
        m_stack->addWidget(page);
    QBoxLayout* footer = row({column({m_verdictIcon, Stretch{}}), m_sentence, m_baseline, m_sweepBlocks, m_step});
    setLayout(column({Grow{m_stack}, m_legend, footer}, 6));

    m_showTable->setCheckable(true);
    m_showTable->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QWidget* control : std::initializer_list<QWidget*>{m_baseline, m_step, m_sweepBlocks})
        control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_showTable, &QToolButton::toggled, this, &ChartView::refresh);
    connect(m_baseline, &QComboBox::activated, this, [this] {
        m_options.baseline = m_baseline->currentData().toString();
        refresh();
    });
    connect(m_step, &QComboBox::activated, this, [this] {
        m_options.step = m_step->currentData().toString();
        refresh();
    });
    connect(m_sweepBlocks, &QPushButton::clicked, this, &ChartView::blockSizesRequested);
    connect(m_legend, &Legend::curveToggled, this, [this](const QString& id, bool shown) {
        m_options.hidden.removeAll(id);
        if (!shown)
            m_options.hidden << id;
        refresh();
    });
}

void ChartView::setLesson(const Lesson& lesson)
{
    m_options = {viewsOf(lesson).constFirst(), hiddenAtFirst(lesson)};
    const QString textId = textIdOf(lesson);
    m_baseline->clear();
    m_baseline->addItem(tr("Over the faster CPU"));
    for (const Series& series : lesson.series)
        if (series.role != Role::Transfer)
            m_baseline->addItem(tr("Over %1").arg(seriesText(textId, series).label), series.id);
    m_baseline->view()->setMinimumWidth(m_baseline->view()->sizeHintForColumn(0) + 2 * pageMargin);
    m_step->clear();
    for (const Series& series : occupancySteps(lesson)) {
        m_step->addItem(seriesText(textId, series).label, series.id);
        if (m_options.step.isEmpty() && !series.lacksOccupancy)
            m_options.step = series.id;
    }
    m_step->setCurrentIndex(m_step->findData(m_options.step));
    resetZoom();
}

void ChartView::setView(View view)
{
    m_options.view = view;
    resetZoom();
    refresh();
}

void ChartView::setRun(const Run& run, const QString& placeholder)
{
    m_run = run;
    m_whileEmpty = placeholder;
    refresh();
}

void ChartView::setOutdated(bool isOutdated)
{
    if (std::exchange(m_isOutdated, isOutdated) != isOutdated)
        refresh();
}

void ChartView::resetZoom()
{
    m_plot->resetZoom();
}

QWidget* ChartView::tableButton() const
{
    return m_showTable;
}

const Chart& ChartView::chart() const
{
    return m_plot->chart();
}

void ChartView::refresh()
{
    m_plot->setChart(makeChart(m_run, m_options));
    m_legend->setChart(chart());
    m_legend->setVisible(chart().hasLegend() && !m_showTable->isChecked());
    m_baseline->setVisible(m_options.view == View::SpeedUp && m_run.origin != Origin::Emulated);
    m_step->setVisible(m_options.view == View::Occupancy && !m_run.occupancy.isEmpty());
    const auto kernel = std::ranges::find(m_run.occupancy, m_step->currentData().toString(), &Occupancy::series);
    const bool takesAnyBlock
        = kernel != m_run.occupancy.end() && kernel->fixedBlockSize == 0 && m_run.lesson.defaultBlockSize != 0;
    m_sweepBlocks->setVisible(
        takesAnyBlock && !m_step->isHidden() && !m_run.sweep.variesBlockSize() && m_run.outcome != Outcome::Running);
    const bool onlyExplains = chart().curves.isEmpty() && !chart().sentence.isEmpty();
    m_placeholder->setText(onlyExplains ? chart().sentence : m_whileEmpty);
    if (chart().curves.isEmpty()) {
        m_stack->setCurrentWidget(m_placeholder);
    } else if (m_showTable->isChecked()) {
        m_table->setRows(chartTable(chart()));
        m_stack->setCurrentWidget(m_table);
    } else {
        m_stack->setCurrentWidget(m_plot);
    }
    QStringList words{describeVerdict(m_run), onlyExplains ? QString() : chart().sentence};
    if (m_isOutdated)
        words.prepend(tr("This plot is of the code before your last edit."));
    if (m_showTable->isChecked() && !chart().warning.isEmpty())
        words << tr("%1.").arg(chart().warning);
    m_sentence->setText(words.join(' ').simplified());
    QIcon icon = verdictOf(m_run) == RunVerdict::Right ? themedIcon("check", &Theme::good) : themedIcon("pending");
    if (m_isOutdated || m_run.outcome == Outcome::Cancelled)
        icon = themedIcon("skipped");
    else if (verdictOf(m_run) == RunVerdict::Wrong || hasBlocker(m_run.findings))
        icon = severityIcon(Severity::Blocker);
    m_verdictIcon->setIcon(icon);
    m_verdictIcon->setVisible(!m_run.points.isEmpty());
}

} // namespace warpdesk
