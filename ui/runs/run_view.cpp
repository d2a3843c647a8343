#include "ui/runs/run_view.h"

#include "core/results/exports.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/report_file.h"
#include "ui/presenter/presenter.h"
#include "ui/runs/chart_view.h"
#include "ui/widgets/command_view.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QTabBar>

namespace warpdesk {

RunView::RunView()
    : m_tabs(named(flatTabs(), "views", tr("Views")))
    , m_save(named(menuButton("save", tr("Save")), "saveRun", tr("Save the plot or its numbers")))
    , m_chart(new ChartView)
    , m_commands(new CommandView(tr("The commands that this run used")))
    , m_output(new CommandView(tr("What they printed")))
    , m_stack(new PageStack)
{
    QWidget* log = panel(column({m_commands, m_output}));
    m_stack->addWidget(m_chart);
    addPage(log, tr("Commands"));
    addSaveActions();
    connect(m_tabs, &QTabBar::currentChanged, this, &RunView::showTab);
    connect(m_chart, &ChartView::blockSizesRequested, this, &RunView::blockSizesRequested);

    QBoxLayout* header = row({m_tabs, Stretch{}, m_chart->tableButton(), presentButton(), m_save}, 4);
    setLayout(column({card(column({header, Grow{m_stack}}), 10)}));
}

void RunView::addSaveActions()
{
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &RunView::announced);
    const auto add = [=, this](const QString& title, const QString& suffix, auto prepare) {
        return m_save->menu()->addAction(
            title, this, [=, this] { saver->saveAs(m_run->lesson.id + suffix, prepare()); });
    };
    m_savePlot << add(tr("Plot as PNG…"), ".png", [this] { return renderPlot(m_chart->chart(), PlotFormat::Png); });
    m_savePlot << add(tr("Plot as PDF…"), ".pdf", [this] { return renderPlot(m_chart->chart(), PlotFormat::Pdf); });
    add(tr("Numbers as CSV…"), ".csv", [this] { return std::bind_front(runsAsCsv, QList{entryFor(*m_run)}); });
    add(tr("Whole run as JSON…"), ".json", [this] { return std::bind_front(runAsJson, *m_run); });
    add(tr("Lab report as PDF…"), ".pdf",
        [this] { return renderReport(makeReport(compareRuns({entryFor(*m_run)})), ReportFile::Pdf); });
}

void RunView::addPage(QWidget* page, const QString& title)
{
    m_stack->insertWidget(1, page);
    m_tabs->insertTab(static_cast<int>(m_views.size()), title);
}

void RunView::setLesson(const Lesson& lesson, const QList<View>& views)
{
    m_chart->setLesson(lesson);
    {
        const QSignalBlocker untilAllAreThere(m_tabs);
        for (; !m_views.isEmpty(); m_views.removeFirst())
            m_tabs->removeTab(0);
        for (const View view : views) {
            m_tabs->insertTab(static_cast<int>(m_views.size()), viewLabel(view));
            m_views << view;
        }
        m_tabs->setCurrentIndex(0);
    }
    m_tabs->updateGeometry(); // QTabBar leaves this out while it is hidden
    showTab(0);
}

void RunView::showRun(const Run* run, const QString& output)
{
    m_run = run != nullptr ? std::optional(*run) : std::nullopt;
    m_chart->setRun(m_run.value_or(Run{}), placeholder());
    m_commands->setText(run != nullptr ? run->commands.join('\n') : QString());
    m_output->setText(output);
    updateSaveActions();
}

void RunView::setOutdated(bool isOutdated)
{
    m_chart->setOutdated(isOutdated);
}

void RunView::revealPlot()
{
    if (m_tabs->currentIndex() >= m_views.size())
        m_tabs->setCurrentIndex(0);
    m_chart->resetZoom();
}

void RunView::showTab(int index)
{
    const bool isPlot = index < m_views.size();
    if (isPlot)
        m_chart->setView(m_views[index]);
    m_stack->setCurrentIndex(isPlot ? 0 : index - static_cast<int>(m_views.size()) + 1);
    m_chart->tableButton()->setVisible(isPlot);
    updateSaveActions();
}

void RunView::updateSaveActions()
{
    m_save->setEnabled(m_run && m_run->outcome != Outcome::Running);
    for (QAction* action : std::as_const(m_savePlot))
        action->setEnabled(!m_chart->chart().curves.isEmpty());
}

QString RunView::placeholder() const
{
    if (!m_run)
        return tr("Press Run. Each result is checked before it is timed, and the plot fills in as it goes.");
    if (m_run->outcome == Outcome::Running)
        return tr("Waiting for the first point…");
    if (m_run->points.isEmpty())
        return tr("Nothing was measured. The Commands tab shows what was run, and what it printed.");
    return tr("This view needs series that this run did not measure.");
}

} // namespace warpdesk
