#include "ui/trace/trace_view.h"

#include "core/trace/kernel_advice.h"
#include "core/trace/trace_words.h"
#include "ui/trace/kernel_source_view.h"
#include "ui/trace/time_bar.h"
#include "ui/trace/timeline_view.h"
#include "ui/trace/totals_table.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QSplitter>
#include <QTabBar>

namespace warpdesk {

TraceView::TraceView()
    : m_caption(named(new ElidedLabel, "traceCaption"))
    , m_headline(named(paragraph({}, Text::Strong), "traceHeadline"))
    , m_bar(named(new TimeBar, "timeBar", tr("Where the time went")))
    , m_lanes(named(new TimelineView, "timeline", tr("Timeline")))
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_selection(named(new ElidedLabel, "selectedActivity"))
    , m_tabs(named(flatTabs(), "traceTabs", tr("Findings, totals or source")))
    , m_findings(named(new FindingsView, "traceFindings", tr("What to change")))
    , m_noBottleneck(named(paragraph({}, Text::Muted), "noBottleneck"))
    , m_gpuWork(named(new TotalsTable(TotalsTable::Contents::GpuWork), "gpuTotals", tr("Kernels and copies")))
    , m_hostWork(named(new TotalsTable(TotalsTable::Contents::HostWork), "hostTotals", tr("Calls")))
    , m_source(new KernelSourceView)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_findings->omitFix(Fix::InstallToolkit);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(card(column({Grow{m_lanes}, makeTimelineTools()}, 0), 6));
    m_splitter->addWidget(makePanes());
    setLayout(column({m_caption, m_headline, m_bar, Grow{m_splitter}}, 6));

    connect(m_lanes, &TimelineView::selected, this, [this](int activity) {
        m_selection->setText(describeActivity(m_timeline->study.trace, activity).replace('\n', "  ·  "));
    });
    connect(m_lanes, &TimelineView::activated, this, &TraceView::openSourceOf);
    connect(m_gpuWork, &TotalsTable::nameClicked, this, &TraceView::openSourceOf);
    for (const TotalsTable* table : {m_gpuWork, m_hostWork})
        connect(table, &TotalsTable::rowChosen, m_lanes, &TimelineView::reveal);
    connect(m_findings, &FindingsView::showRequested, this, [this](const Finding& finding) {
        const Bottleneck& shown = *std::ranges::find(m_timeline->study.bottlenecks, finding, &Bottleneck::finding);
        m_lanes->reveal(shown.example);
        if (shown.line.line > 0)
            openSourceAt(shown.example, finding);
    });
}

QLayout* TraceView::makeTimelineTools()
{
    const auto tool
        = [this](const char* id, const char* icon, const QString& text, const std::function<void()>& action) {
              QToolButton* button = named(flatButton(icon, text), id, text);
              connect(button, &QToolButton::clicked, this, action);
              return button;
          };
    return row({Grow{m_selection}, tool("zoomIn", "add", tr("Zoom in (+)"), [this] { m_lanes->zoom(2); }),
                   tool("zoomOut", "minus", tr("Zoom out (−)"), [this] { m_lanes->zoom(0.5); }),
                   tool("showGpuWork", "gpu", tr("Show the GPU's work"),
                       [this] { m_lanes->zoomTo(withMargins(m_timeline->study.busySpan)); }),
                   tool("showWholeRun", "fit", tr("Show the whole run"),
                       [this] {
                           m_lanes->zoomTo(withMargins({{}, m_timeline->study.trace.length}));
                       })},
        0);
}

QWidget* TraceView::makePanes()
{
    auto* stack = new PageStack;
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto add = [&](QWidget* pane, const QString& title) {
        stack->addWidget(pane);
        m_tabs->addTab(title);
    };
    add(scrollingCard(column({m_findings, m_noBottleneck, Stretch{}})), tr("What to change"));
    add(card(column({m_gpuWork}), 2), tr("Kernels and copies"));
    add(card(column({m_hostWork}), 2), tr("Calls"));
    add(card(column({m_source}), 6), tr("Source"));
    connect(m_tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    QWidget* panes = panel(column({row({m_tabs, Stretch{}}), Grow{stack}}, 4));
    panes->setMinimumHeight(5 * fontMetrics().height());
    return panes;
}

void TraceView::setTimeline(const std::shared_ptr<const Timeline>& timeline)
{
    m_timeline = timeline;
    m_lanes->setTimeline(timeline);
    m_gpuWork->setTimeline(timeline);
    m_hostWork->setTimeline(timeline);
    setVisible(timeline != nullptr);
    if (!timeline)
        return;
    m_headline->setText(headlineOf(timeline->study));
    m_bar->setShares(sharesOf(timeline->study), timeline->study.trace.isEstimated());
    m_selection->setText(tr("Scroll to zoom, drag to move, and click on a kernel to see its source."));
    if (m_tabs->currentIndex() == SourcePane)
        m_tabs->setCurrentIndex(FindingsPane);
    m_tabs->setTabVisible(SourcePane, false);
    shareHeight(static_cast<int>(timeline->rows.size()));
    showFindings();
}

// A timeline of a few rows takes only what they need, and leaves the rest to the advice. Where the user has dragged the
// divider, it stays for as long as the number of rows does.
void TraceView::shareHeight(int rows)
{
    if (std::exchange(m_rowsFitted, rows) == rows)
        return;
    const bool isShort = rows <= 4;
    const int spareLines = std::max(0, rows * 3 / 2 - 2);
    const int needed = m_splitter->widget(0)->minimumSizeHint().height() + spareLines * fontMetrics().height();
    m_splitter->setStretchFactor(1, isShort ? 1 : 0);
    m_splitter->setSizes(isShort ? QList{needed, 1} : QList{5500, 4500});
}

void TraceView::setCaption(const QString& text)
{
    m_caption->setText(text);
    m_caption->setVisible(!text.isEmpty());
}

// A failure comes first, then what to change, and then the caveats.
void TraceView::showFindings()
{
    const TraceStudy& study = m_timeline->study;
    QList<Finding> bottlenecks;
    for (const Bottleneck& bottleneck : study.bottlenecks)
        bottlenecks << bottleneck.finding;
    QList<Finding> findings = bottlenecks + study.trace.findings;
    std::ranges::stable_partition(findings, [](const Finding& each) {
        return each.severity == Severity::Blocker || each.id == FindingId::TraceKernelFailed;
    });
    m_tabs->setTabText(
        FindingsPane, study.trace.isEstimated() ? tr("What to change (estimated)") : tr("What to change"));
    m_findings->offerToShow(bottlenecks);
    m_findings->setFindings(findings);
    m_noBottleneck->setText(noBottleneckFound(study.trace));
    m_noBottleneck->setVisible(bottlenecks.isEmpty());
}

void TraceView::openSourceAt(int activity, const std::optional<Finding>& costlyLine)
{
    const Trace& trace = m_timeline->study.trace;
    const Operation& operation = trace.operationOf(trace.activities[activity]);
    if (operation.kind != ActivityKind::Kernel)
        return;
    m_tabs->setTabVisible(SourcePane, true);
    m_tabs->updateGeometry();
    m_tabs->setCurrentIndex(SourcePane);
    m_source->showKernel(trace, operation, costlyLinesIn(m_timeline->study), costlyLine);
}

} // namespace warpdesk
