#include "ui/project/workbench.h"

#include "core/project/harness_copy.h"
#include "core/project/project_settings.h"
#include "core/project/project_tools.h"
#include "core/project/terminal.h"
#include "core/run/occupancy.h"
#include "core/tune/tune_invocation.h"
#include "core/workspace/recents.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/file_editor.h"
#include "ui/project/bench_sources.h"
#include "ui/project/code_desk.h"
#include "ui/project/input_form.h"
#include "ui/project/kernels_view.h"
#include "ui/project/project_replay.h"
#include "ui/project/report_button.h"
#include "ui/runs/notebook_saver.h"
#include "ui/runs/run_view.h"
#include "ui/trace/trace_board.h"
#include "ui/tune/tune_tab.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/output_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QTabBar>

namespace warpdesk {

Workbench::Workbench(Workspace& workspace, Project project, const QString& firstFile, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_project(std::move(project))
    , m_tabs(named(flatTabs(), "projectTabs", tr("Code, plot or kernels")))
    , m_stack(new PageStack)
    , m_verdictIcon(new IconView({}, 16))
    , m_verdict(named(new ElidedLabel(Text::Plain), "projectVerdict"))
    , m_desk(new CodeDesk(m_project, recentProject(m_project.path).input))
    , m_tools(m_project, *m_desk)
    , m_report(new ReportButton)
    , m_saver(new FileSaver(this))
    , m_traceButton(new QPushButton(tr("Trace")))
    , m_replay(makeProjectReplay(workspace, m_project, *m_desk, m_result))
{
    setObjectName("workbench");
    rememberProject(recentProject(m_project.path));
    for (const QString& title : {tr("Code"), tr("Plot"), tr("Kernels")})
        m_tabs->addTab(title);
    if (m_project.canBeEmulated())
        addTab(Tab::Replay, tr("Replay"));
    if (offersTuning(m_project))
        addTab(Tab::Tune, tr("Tune"));
    m_stack->addWidget(m_desk);
    m_stack->addWidget(makePlot());
    m_stack->addWidget(m_replay);
    setLayout(column({makeHeader(), row({m_verdictIcon, Grow{m_verdict}}), Grow{m_stack}}, 4));

    connect(&m_redraw, &QTimer::timeout, this, &Workbench::showRun);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { showTab(m_tabOrder.at(index)); });
    connect(m_desk, &CodeDesk::fixRequested, &workspace, &Workspace::apply);
    connect(m_desk, &CodeDesk::replayRequested, this, [this] { showTab(Tab::Replay); });
    connect(m_replay, &ReplayPanel::announced, this, &Workbench::announced);
    connect(m_desk->editors(), &EditorTabs::announced, this, &Workbench::announced);
    connect(m_desk->editors(), &EditorTabs::savedStateChanged, this, &Workbench::showResult);
    connect(&m_sources, &SourceWatcher::changed, this, &Workbench::showResult);
    connect(&m_sources, &SourceWatcher::changed, m_replay, &ReplayPanel::invalidate);
    connect(m_saver, &FileSaver::saved, this, &Workbench::announced);
    connect(m_report, &ReportButton::saved, this, &Workbench::announced);
    connect(&workspace, &Workspace::choiceChanged, this, &Workbench::followProfile);
    connect(&workspace, &Workspace::machineChanged, this, &Workbench::updateControls);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &Workbench::updateControls);
    if (const QString path = firstFile.isEmpty() ? m_project.firstFile() : m_project.locate(firstFile); !path.isEmpty())
        m_desk->editors()->open(path);
    if (!workspace.isScanning() && !workspace.place().hasGpu() && !m_project.canBeEmulated())
        showVerdict(severityIcon(Severity::Note), tr("This project's kernels need a real GPU."));
    else if (workspace.profile(Subject::OwnCode).isEmulated() && !workspace.place().hasEmulatorCompiler())
        showVerdict(severityIcon(Severity::Note), tr("To run it with no GPU, choose WSL under “Run on”."));
    else
        showVerdict({}, tr("Press Run to build it and start it."));
    updateControls();
}

QLayout* Workbench::makeHeader()
{
    const auto starter
        = [this](QPushButton* button, const char* id, const QString& purpose, const char* keys, Task task) {
              button->setProperty("roomy", true);
              button->setShortcut(QKeySequence(keys));
              button->setToolTip(tr("%1 (%2)").arg(purpose, button->shortcut().toString(QKeySequence::NativeText)));
              connect(button, &QPushButton::clicked, this, [this, task] { start(task); });
              m_starters << named(button, id, button->text());
              return button;
          };
    const auto tool = [this](const char* icon, const QString& text, const std::function<void()>& action) {
        QToolButton* button = named(flatButton(icon, text), icon, text);
        button->setIconSize({18, 18});
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    QLabel* name
        = label(fontMetrics().elidedText(m_project.name(), Qt::ElideMiddle, 9 * fontMetrics().height()), Text::Heading);
    name->setToolTip(plainToolTip(m_project.path));
    QToolButton* debug = !platform::traits.hasCudaGdb
        ? tool("studio", tr("Open in Visual Studio"),
            [this] { m_tools.openVisualStudio(resolvedProfile(BuildType::Release), m_workspace.localMachine()); })
        : tool("debug", tr("Debug in a terminal"), [this] { startDebugger(); });
    m_starters << debug;
    QBoxLayout* header = row({name, m_tabs, Stretch{},
        starter(new QPushButton(tr("Build")), "buildProject", tr("Save and build"), "Ctrl+B", Task::Build),
        starter(new QPushButton(tr("Check")), "checkProject", tr("Look for bad memory accesses and races"), "Ctrl+K",
            Task::Check),
        starter(m_traceButton, "traceProject", tr("Show where the time goes: measured on a GPU, or else estimated"),
            "Ctrl+T", Task::Trace),
        starter(primaryButton(tr("Run")), "runProject", tr("Save, build and run"), "Ctrl+R", Task::Run),
        row({m_report, tool("notebook", tr("Save a notebook for Colab's free GPU…"), [this] { saveNotebook(); }),
                tool("folder", tr("Open the folder"), [this] { m_tools.openFolder(); }),
                tool("terminal", tr("Open a terminal with the toolkit set up"),
                    [this] { m_tools.openTerminal(resolvedProfile(BuildType::Release)); }),
                debug, tool("close", tr("Close the project"), [this] { emit closeRequested(); })},
            0)});
    if ((m_project.system && !m_project.manifest) || hasOutdatedHarness(m_project)) {
        m_starters << tool("wrench", tr("Add CUDA, upgrade or undo…"), [this] {
            if (m_desk->editors()->saveAll())
                emit changeRequested(m_project.mainFile().endsWith(".cu") ? Action::Upgrade : Action::AddCuda);
        });
        qobject_cast<QBoxLayout*>(header->itemAt(header->count() - 1)->layout())->insertWidget(1, m_starters.last());
    }
    return header;
}

QWidget* Workbench::makePlot()
{
    if (m_project.kind() != ProgramKind::Bench) {
        QLabel* text = paragraph(tr("This program prints its own results, and reports no times to plot.\nTo race your "
                                    "kernel against the CPU, make a new project from the Benchmark template."),
            Text::Muted);
        text->setAlignment(Qt::AlignCenter);
        return card(column({text}));
    }
    m_plot = named(new RunView, "projectPlot");
    m_benchSources = new BenchSources(m_workspace, m_project, *m_desk);
    m_plot->addPage(m_benchSources, tr("Source"));
    m_plot->setLesson({}, {View::Time});
    m_plot->showRun(nullptr, {});
    connect(m_plot, &RunView::announced, this, &Workbench::announced);
    connect(m_plot, &RunView::blockSizesRequested, this, &Workbench::sweepBlockSizes);
    connect(m_benchSources, &BenchSources::announced, this, &Workbench::announced);
    connect(m_benchSources, &BenchSources::aboutToCount, this, &Workbench::followManifest);
    connect(m_benchSources, &BenchSources::deskNeeded, this, [this] { showTab(Tab::Code); });
    return m_plot;
}

bool Workbench::isBusy() const
{
    return m_job != nullptr || (m_benchSources != nullptr && m_benchSources->isCounting());
}

Profiles Workbench::profiles() const
{
    return m_workspace.choices().localProfilesFor(m_project.manifest ? m_project.manifest->asked : Profiles());
}

Profile Workbench::resolvedProfile(BuildType type) const
{
    return chooseTools(profiles(), m_project.kind(), m_workspace.localMachine()).resolved.forType(type);
}

void Workbench::followProfile()
{
    if (m_project.manifest && !isBusy() && !m_workspace.isScanning()
        && !m_workspace.remote()) { // or else the next build does it
        try {
            m_project = openProject(m_project.path);
            if (m_project.manifest && profiles() != m_project.manifest->asked) {
                const QList<Finding> kept = updateSettings(m_project, profiles(), m_workspace.machine());
                emit announced(kept.isEmpty() ? tr("The project's settings now follow this Profile.")
                                              : adviceFor(kept.first()).seen);
            }
        } catch (const InputError& error) {
            emit announced(error.message());
        }
    }
    if (m_tabs->currentIndex() == static_cast<int>(Tab::Kernels) && isVisible())
        inspectKernels();
}

// The command line, or an edit, may have changed it.
void Workbench::followManifest()
{
    try {
        const std::optional<Manifest> known = std::exchange(m_project, openProject(m_project.path)).manifest;
        const std::optional<Manifest>& now = m_project.manifest;
        if (known && now && now->asked != known->asked && now->asked != profiles())
            m_workspace.setOpenProject(m_project);
    } catch (const InputError&) { // the job will say why
    }
}

// Not as a focus proxy, which would take the buttons out of the Tab key's round.
void Workbench::focusEditor()
{
    if (FileEditor* editor = m_desk->editors()->current())
        editor->setFocus();
}

void Workbench::updateControls()
{
    for (QAbstractButton* button : std::as_const(m_starters))
        button->setEnabled(m_workspace.canStartWork());
    const Place& place = m_workspace.place();
    m_traceButton->setVisible(place.hasGpu() || (place.hasEmulatorCompiler() && m_project.canBeEmulated()));
}

void Workbench::addTab(Tab tab, const QString& title)
{
    m_tabOrder << tab;
    m_tabs->addTab(title);
}

void Workbench::showTab(Tab tab)
{
    if (tab == Tab::Kernels && m_kernels == nullptr) {
        m_stack->addWidget(m_kernels = new KernelsView(m_workspace.jobs()));
        connect(m_kernels, &KernelsView::fixRequested, &m_workspace, &Workspace::apply);
    }
    if (tab == Tab::Tune && m_tune == nullptr) {
        m_stack->addWidget(m_tune = new TuneTab(m_workspace, m_project, *m_desk->editors()));
        connect(m_tune, &TuneTab::manifestMayHaveChanged, this, &Workbench::followManifest);
        connect(m_tune, &TuneTab::announced, this, &Workbench::announced);
    }
    const QSignalBlocker once(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(m_tabOrder.indexOf(tab)));
    const std::array<QWidget*, 6> pages{m_desk, m_stack->widget(1), m_kernels, m_tune, m_traces, m_replay};
    m_stack->setCurrentWidget(pages.at(static_cast<std::size_t>(tab)));
    if (tab == Tab::Kernels)
        inspectKernels();
}

void Workbench::inspectKernels()
{
    const FileEditor* editor = m_desk->editors()->current();
    const auto isCuda = [](const QString& path) { return path.endsWith(".cu", Qt::CaseInsensitive); };
    const QString file = editor != nullptr && isCuda(editor->path()) ? editor->path() : m_project.mainFile();
    const Placement placement = m_workspace.placement(Subject::OwnCode);
    const BuildType type = isEmulated(placement.type) ? m_workspace.gpuProfile().type : placement.type;
    const Gpu* gpu = m_workspace.machine().findGpu(placement.device);
    if (!isCuda(file))
        m_kernels->showMessage(tr("Open a .cu file under Code to see its kernels."));
    else if (!m_desk->editors()->saveAll())
        m_kernels->showMessage(tr("A file could not be saved, so nothing was compiled."));
    else
        m_kernels->inspect(file, m_project.folder(), resolvedProfile(type),
            gpu != nullptr ? std::optional(gpu->capability) : std::nullopt);
}

bool Workbench::mayClose()
{
    rememberProject({m_project.path, m_desk->inputForm()->input()});
    return m_desk->editors()->mayClose();
}

bool Workbench::getReadyFor(Task task)
{
    showTab(Tab::Code);
    if (task != Task::Build && !m_desk->inputForm()->isValid()) {
        m_desk->showPane(CodeDesk::Pane::Input);
        return false;
    }
    if (!m_desk->editors()->saveAll())
        return false;
    followManifest();
    return true;
}

void Workbench::saveNotebook()
{
    if (getReadyFor(Task::Run))
        saveAsNotebook(*m_saver, m_workspace.requestForNotebook(m_project, m_desk->inputForm()->input()));
}

void Workbench::start(Task task, std::optional<BuildType> type, const QString& debugger, const QString& sweptSize)
{
    if (!getReadyFor(task))
        return;
    ProgramInput input = m_desk->inputForm()->input();
    rememberProject({m_project.path, input});
    if (!sweptSize.isEmpty())
        input = {input.arguments, input.text, sweptSize, telltaleBlockSizes};
    const WorkRequest request = m_workspace.requestForProject(m_project, task, input, type);
    m_report->jobStarted(request, m_workspace.remote() ? m_workspace.remote()->host : QString());
    m_summary.clear();
    m_sources.stop();
    m_replay->invalidate();
    m_desk->setDiagnostics({});
    m_desk->output()->restart();
    m_desk->showPane(CodeDesk::Pane::Output);

    m_job = m_workspace.start(request, *this);
    connect(m_job, &Job::progressed, this,
        [this](const Progress& progress) { showVerdict(themedIcon("pending"), describeProgress(progress)); });
    connect(m_job, &Job::commandStarted, m_desk->output(), &OutputView::addCommand);
    connect(m_job, &Job::lineRead, m_desk->output(), &OutputView::addLine);
    connect(m_job, &Job::changed, this, [this] { m_redraw.startUnlessActive(); });
    connect(m_job, &Job::finished, this, [this, debugger] { endJob(debugger); });
    m_whyEmulated = request.whyEmulated;
}

void Workbench::sweepBlockSizes()
{
    if (m_workspace.canStartWork())
        start(Task::Run, {}, {}, sizeForBlockSweep(m_run.value()));
    else
        emit announced(tr("Another job is running. Wait for it, or cancel it."));
}

void Workbench::showRun()
{
    m_redraw.stop();
    if (m_job == nullptr || !m_job->result().run || m_plot == nullptr)
        return;
    const Run& run = *m_job->result().run;
    if (!m_run || m_run->outcome != Outcome::Running) { // it has just begun
        if (!m_run || json::write(m_run->lesson.series) != json::write(run.lesson.series)
            || m_plot->views() != drawableViews(run))
            m_plot->setLesson(run.lesson, drawableViews(run));
        m_benchSources->setLesson(run.lesson);
        m_plot->revealPlot();
        m_plot->setOutdated(false);
        if (!run.lesson.isExercise() && !m_desk->editors()->hasUnsavedWork()) // or else someone is typing
            showTab(Tab::Plot);
    }
    m_run = run;
    m_plot->showRun(&run, m_job->result().allOutput());
}

void Workbench::endJob(const QString& debugger)
{
    showRun();
    m_result = std::exchange(m_job, nullptr)->result();
    m_result.diagnostics.removeIf([this](const Diagnostic& each) {
        return m_whyEmulated && each.explanation && each.severity != Severity::Blocker
            && (each.explanation->id == m_whyEmulated->id || each.explanation->id == FindingId::RanOnEmulator);
    });
    m_report->jobEnded(m_result);
    m_summary = summarise(m_result);
    if (m_result.run)
        m_plottedSources = m_result.sources;
    if (!m_result.sources.isEmpty())
        m_sources.watch(m_project, m_result.sources);
    m_plotIsOlder = m_run && m_plottedSources != m_result.sources;
    m_desk->setDiagnostics(m_result.diagnostics);

    if (m_result.outcome == Outcome::Failed) {
        showTab(Tab::Code);
        if (!m_desk->editors()->hasUnsavedWork())
            m_desk->goTo(m_result.diagnostics.value(0));
    }
    if (m_result.outcome == Outcome::Failed || (m_result.hasWarning() && m_result.task != Task::Run))
        m_desk->showPane(CodeDesk::Pane::Problems);
    if (m_result.trace)
        showTrace(*m_result.trace);
    showResult();
    if (!debugger.isEmpty() && m_result.outcome == Outcome::Completed) {
        emit announced(tr("In the debugger, try “break FILE:LINE”, “run”, “print i”, “next” and “quit”."));
        m_tools.openTerminal(resolvedProfile(BuildType::Release),
            QStringList(debugger) << "--args" << m_result.program
                                  << splitWords(recentProject(m_project.path).input.arguments));
    }
}

void Workbench::showTrace(const Trace& trace)
{
    if (m_traces == nullptr) {
        m_stack->addWidget(m_traces = new TraceBoard);
        m_traces->offerEditing();
        addTab(Tab::Trace, tr("Timeline"));
        connect(m_traces, &TraceBoard::announced, this, &Workbench::announced);
        connect(m_traces, &TraceBoard::editRequested, this, [this](const QString& path, int line) {
            showTab(Tab::Code);
            Diagnostic place;
            place.file = path;
            place.line = line;
            m_desk->goTo(place);
        });
    }
    QList<TraceBoard::Source> sources{{tr("This Trace"), [trace] { return trace; }}};
    if (const std::optional<Trace> before = std::exchange(m_lastTrace, trace))
        sources.append({tr("Previous Trace"), [before] { return *before; }});
    m_traces->showTraces(sources);
    if (m_result.outcome != Outcome::Failed && !m_desk->editors()->hasUnsavedWork())
        showTab(Tab::Trace);
}

void Workbench::startDebugger()
{
    const BuildType type = m_workspace.profile(Subject::OwnCode).isEmulated() ? BuildType::EmuDebug : BuildType::Debug;
    try {
        if (m_workspace.remote())
            throw InputError(tr("The debugger runs on this computer. Choose it under “Run on” first."));
        requireUsable(m_desk->inputForm()->input());
        start(Task::Build, type, findDebugger(resolvedProfile(type)));
    } catch (const InputError& error) {
        showError(this, error.message());
    }
}

void Workbench::showResult()
{
    if (m_summary.isEmpty())
        return;
    const bool isEdited = m_sources.haveChanged() || m_desk->editors()->hasUnsavedWork();
    if (m_plot != nullptr)
        m_plot->setOutdated(m_run && (isEdited || m_plotIsOlder));
    if (m_result.outcome == Outcome::Cancelled)
        showVerdict(themedIcon("skipped"), m_summary);
    else if (isEdited)
        showVerdict(themedIcon("skipped"), tr("The code has changed. Press Run to try it as it is now."));
    else if (m_result.outcome == Outcome::Failed)
        showVerdict(severityIcon(Severity::Blocker), m_summary);
    else
        showVerdict(
            m_result.hasWarning() ? severityIcon(Severity::Warning) : themedIcon("check", &Theme::good), m_summary);
}

void Workbench::showVerdict(const QIcon& icon, const QString& text)
{
    m_verdictIcon->setIcon(icon);
    m_verdict->setText(text);
}

} // namespace warpdesk
