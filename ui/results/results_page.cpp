#include "ui/results/results_page.h"

#include "core/results/exports.h"
#include "core/run/lesson_text.h"
#include "core/run/run_file.h"
#include "core/trace/trace_file.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/report_file.h"
#include "ui/results/overlay_view.h"
#include "ui/results/run_shelf.h"
#include "ui/results/runs_table.h"
#include "ui/results/traces_panel.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/fitted_scroll_area.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

namespace warpdesk {
namespace {

constexpr qsizetype mostSkippedListed = 500;
constexpr int runsTab = 0;
constexpr int tracesTab = 1;

} // namespace

ResultsPage::ResultsPage(Workspace& workspace)
    : m_workspace(workspace)
{
    setObjectName("resultsPage");
}

void ResultsPage::build()
{
    if (m_model != nullptr)
        return;
    m_model = new RunsModel(this);
    m_shelf = new RunShelf(*m_model, this);
    m_overlay = new OverlayView(*m_model);
    m_table = named(new RunsTable(*m_model), "runs", tr("Runs. Space ticks the selected ones."));
    QWidget* list = panel(column({makeTableTools(), m_table}, 6));
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list);
    splitter->addWidget(m_overlay);
    splitter->setSizes({5000, 5000});
    m_pages = new PageStack;
    m_pages->addWidget(panel(column({makeNotice(), Grow{splitter}})));
    QBoxLayout* page = column({makeHeader(), Grow{m_pages}});
    page->setContentsMargins(pageMargin, 12, pageMargin, 12);
    setLayout(page);

    connect(m_shelf, &RunShelf::announced, this, &ResultsPage::announced);
    connect(m_shelf, &RunShelf::refused, this, [this](const QString& reason) { showError(this, reason); });
    connect(m_shelf, &RunShelf::skipped, this, &ResultsPage::showSkipped);
    connect(m_shelf, &RunShelf::refreshed, this, &ResultsPage::tickTheLatest);
    connect(m_shelf, &RunShelf::opened, this, [this](const QList<RunEntry>& entries) {
        m_words->clear();
        m_source->setCurrentIndex(m_source->findData(static_cast<int>(entries.first().source)));
        m_model->setTicked(pathsOf(entries));
    });
    connect(m_model, &RunsModel::comparisonsChanged, this, [this] {
        m_hasChosen = true;
        updateControls();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultsPage::updateControls);
    connect(m_table, &RunsTable::deleteRequested, m_delete, &QToolButton::click);
    updateControls();
}

QLayout* ResultsPage::makeHeader()
{
    QPushButton* opener = named(menuButton("folder", tr("Open")), "openRuns", tr("Open"));
    opener->menu()->addAction(tr("A folder of Runs…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a folder of Runs"));
            !folder.isEmpty())
            open({folder});
    });
    opener->menu()->addAction(tr("Run files…"), this, [this] {
        if (const QStringList files = QFileDialog::getOpenFileNames(this, tr("Open Runs"), {}, tr("Runs (*.json)"));
            !files.isEmpty())
            open(files);
    });
    m_export = named(menuButton("save", tr("Export")), "exportRuns", tr("Export"));
    addExports();
    auto* hint = new ElidedLabel(
        Text::Muted, tr("Tick Runs to overlay them. “warpdesk compare” does the same in a terminal."));
    m_tools = new QStackedWidget;
    m_tools->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_tools->addWidget(panel(row({Grow{hint}, opener, m_export})));
    m_tabs = named(flatTabs(), "resultKinds", tr("Runs or Traces"));
    m_tabs->addTab(tr("Runs"));
    m_tabs->addTab(tr("Traces"));
    connect(m_tabs, &QTabBar::currentChanged, this, &ResultsPage::showTab);
    return row({label(tr("Results"), Text::Heading), m_tabs, Grow{m_tools}}, 12);
}

void ResultsPage::showTab(int index)
{
    if (index == tracesTab && m_traces == nullptr) {
        m_pages->addWidget(m_traces = new TracesPanel(m_workspace));
        auto* opener = named(new QPushButton(themedIcon("folder"), tr("Open…")), "openTraces", tr("Open Traces"));
        auto* tracer = named(primaryButton(tr("Trace a program…")), "traceAnyProgram", tr("Trace a program"));
        auto* hint = new ElidedLabel(Text::Muted, tr("Ctrl+click on a second Trace to set it beside the first."));
        m_tools->addWidget(panel(row({Grow{hint}, opener, tracer})));
        connect(opener, &QPushButton::clicked, m_traces, &TracesPanel::askForFiles);
        connect(tracer, &QPushButton::clicked, m_traces, &TracesPanel::askForProgram);
        connect(m_traces, &TracesPanel::announced, this, &ResultsPage::announced);
    }
    m_pages->setCurrentIndex(index);
    m_tools->setCurrentIndex(index);
}

TracesPanel& ResultsPage::showTraces()
{
    build();
    m_tabs->setCurrentIndex(tracesTab);
    return *m_traces;
}

void ResultsPage::traceProgram()
{
    showTraces().askForProgram();
}

void ResultsPage::addExports()
{
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &ResultsPage::announced);
    const auto add = [=, this](const QString& title, const QString& fileName, auto prepare) {
        return m_export->menu()->addAction(title, this, [=] { saver->saveAs(fileName, prepare()); });
    };
    add(tr("Lab report as PDF…"), "report.pdf",
        [this] { return renderReport(makeReport(m_model->comparisons()), ReportFile::Pdf); });
    add(tr("Lab report as HTML…"), "report.html",
        [this] { return renderReport(makeReport(m_model->comparisons()), ReportFile::Html); });
    m_exportPlot << add(
        tr("Plot as PNG…"), "runs.png", [this] { return renderPlot(m_overlay->chart(), PlotFormat::Png); });
    m_exportPlot << add(
        tr("Plot as PDF…"), "runs.pdf", [this] { return renderPlot(m_overlay->chart(), PlotFormat::Pdf); });
    add(tr("Numbers as CSV…"), "runs.csv", [this] { return std::bind_front(runsAsCsv, m_model->tickedEntries()); });
    add(tr("Google Benchmark JSON…"), "benchmarks.json",
        [this] { return std::bind_front(runsAsGoogleBenchmark, m_model->tickedEntries()); });
    m_exportRun = add(tr("The one ticked Run, to hand in…"), "run.json",
        [this] { return std::bind_front(runAsJson, m_model->tickedEntries().value(0).run); });
}

QLayout* ResultsPage::makeTableTools()
{
    m_words = named(new QLineEdit, "runFilter", tr("Filter the Runs"));
    m_words->setPlaceholderText(tr("Filter"));
    m_words->setClearButtonEnabled(true);
    m_words->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_source = named(comboBox(), "runSource", tr("Which Runs to list"));
    m_source->addItem(tr("All Runs"));
    m_source->addItem(tr("Mine"), static_cast<int>(RunEntry::Provenance::Kept));
    m_source->addItem(tr("Opened files"), static_cast<int>(RunEntry::Provenance::Opened));
    m_source->addItem(tr("Recorded H100"), static_cast<int>(RunEntry::Provenance::Recorded));
    connect(m_words, &QLineEdit::textChanged, this, &ResultsPage::applyFilter);
    connect(m_source, &QComboBox::currentIndexChanged, this, &ResultsPage::applyFilter);
    m_count = named(label({}, Text::Muted), "runCount");

    const auto tool
        = [this](const char* id, const QString& icon, const QString& text, const std::function<void()>& action) {
              QToolButton* button = named(flatButton(icon, text), id, text);
              button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
              connect(button, &QToolButton::clicked, this, action);
              return button;
          };
    QToolButton* all = tool("tickAll", "check", tr("All"),
        [this] { m_model->setTicked(m_model->ticked() + pathsOf(m_table->shownEntries())); });
    all->setToolTip(tr("Tick every Run that the filter shows"));
    QToolButton* none = tool("tickNone", "close", tr("None"), [this] { m_model->setTicked({}); });
    none->setToolTip(tr("Untick every Run"));
    m_baseline = tool("useAsBaseline", "fit", tr("Baseline"),
        [this] { m_model->setBaseline(m_table->selectedEntries().value(0).path); });
    m_baseline->setToolTip(tr("Measure the others against the selected Run"));
    m_rename = tool("renameRun", "rename", tr("Rename"), [this] { m_table->renameCurrent(); });
    m_delete = tool("deleteRuns", "delete", tr("Delete"), [this] { m_shelf->remove(m_table->selectedEntries()); });
    m_undo = tool("undoDelete", "undo", tr("Undo"), [this] { m_shelf->undoRemoval(); });
    m_undo->setShortcut(QKeySequence::Undo);
    m_undo->setToolTip(tr("Bring back what was deleted last (Ctrl+Z)"));
    QBoxLayout* filters = row({Grow{m_words}, m_source, m_count});
    return column({filters, row({all, none, m_baseline, Stretch{}, m_rename, m_delete, m_undo}, 0)}, 6);
}

QWidget* ResultsPage::makeNotice()
{
    m_skipped = named(paragraph({}), "skippedFiles");
    QToolButton* dismiss = flatButton("close", tr("Dismiss"));
    auto* text = new FittedScrollArea(column({m_skipped}), 3 * fontMetrics().lineSpacing());
    m_skipped->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    text->setMinimumHeight(3 * fontMetrics().lineSpacing());
    QBoxLayout* contents = row({new IconView(severityIcon(Severity::Warning)), Grow{text}, dismiss});
    m_notice = card(contents, 6);
    m_notice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_notice->hide();
    connect(dismiss, &QToolButton::clicked, m_notice, &QWidget::hide);
    return m_notice;
}

void ResultsPage::showEvent(QShowEvent* /*event*/)
{
    build();
    m_shelf->refresh();
}

void ResultsPage::open(const QStringList& paths)
{
    if (!paths.isEmpty() && std::ranges::all_of(paths, isTraceFile)) {
        showTraces().open(paths);
        return;
    }
    build();
    m_tabs->setCurrentIndex(runsTab);
    m_hasChosen = true;
    m_shelf->open(paths);
}

// Until the user chooses, the page shows their latest Run, beside the H100's for a lesson, and for a project
// after the one before it.
void ResultsPage::tickTheLatest()
{
    QList<RunEntry> kept = m_model->entries();
    kept.removeIf([](const RunEntry& entry) { return entry.source != RunEntry::Provenance::Kept; });
    if (!m_hasChosen && !kept.isEmpty()) {
        std::ranges::sort(kept, std::greater(), &RunEntry::path);
        const RunEntry latest = kept.takeFirst();
        const Recording kind = latest.run.sweep.variesBlockSize() ? Recording::BlockSizes : Recording::Sizes;
        QStringList paths{latest.path, recordedPath(textIdOf(latest.run.lesson), kind)};
        const auto before
            = std::ranges::find(kept, latest.run.project, [](const RunEntry& each) { return each.run.project; });
        if (!latest.run.project.isEmpty() && before != kept.end())
            paths = {before->path, latest.path};
        if (paths != m_model->ticked())
            m_model->setTicked(paths);
        m_hasChosen = false;
    }
    updateControls();
}

void ResultsPage::showSkipped(const QList<SkippedFile>& files)
{
    QStringList lines;
    for (const SkippedFile& file : files.mid(0, mostSkippedListed))
        lines << tr("Skipped %1: %2").arg(QDir::toNativeSeparators(file.path), file.reason);
    if (files.size() > mostSkippedListed)
        lines << tr("And %1 more, which “warpdesk compare” lists.").arg(files.size() - mostSkippedListed);
    m_skipped->setText(lines.join('\n'));
    m_notice->setVisible(!files.isEmpty());
}

void ResultsPage::applyFilter()
{
    const QVariant source = m_source->currentData();
    m_table->setFilter(m_words->text(),
        source.isValid() ? std::optional(static_cast<RunEntry::Provenance>(source.toInt())) : std::nullopt);
    updateControls();
}

void ResultsPage::updateControls()
{
    const QList<RunEntry> selected = m_table->selectedEntries();
    const bool hasOwn = std::ranges::any_of(
        selected, [](const RunEntry& entry) { return entry.source != RunEntry::Provenance::Recorded; });
    qsizetype ticked = 0;
    for (const RunComparison& comparison : m_model->comparisons())
        ticked += comparison.entries.size();
    m_count->setText(tr("%1 listed, %2 ticked").arg(m_table->model()->rowCount()).arg(ticked));
    m_baseline->setEnabled(selected.size() == 1);
    m_rename->setEnabled(selected.size() == 1 && hasOwn);
    m_delete->setEnabled(hasOwn);
    m_undo->setEnabled(m_shelf->canUndo());
    m_export->setEnabled(ticked > 0);
    m_exportRun->setEnabled(ticked == 1);
    for (QAction* action : std::as_const(m_exportPlot))
        action->setEnabled(!m_overlay->chart().curves.isEmpty());
}

} // namespace warpdesk
