#pragma once

#include "core/retrofit/transaction.h"
#include "core/work/work_result.h"
#include "core/workspace/workspace.h"
#include "ui/editor/source_watcher.h"
#include "ui/project/tool_launcher.h"
#include "ui/widgets/delay.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace warpdesk {

class BenchSources;
class CodeDesk;
class IconView;
class FileSaver;
class KernelsView;
class ReplayPanel;
class ReportButton;
class RunView;
class TraceBoard;
class TuneTab;

// One open project: its code, its plot and its kernels, and the buttons that build and run it.
class Workbench : public QWidget {
    Q_OBJECT

public:
    // An empty `firstFile` leaves the choice open.
    Workbench(Workspace& workspace, Project project, const QString& firstFile, QWidget* parent = nullptr);

    [[nodiscard]] const Project& project() const { return m_project; }
    // The result of the latest job.
    [[nodiscard]] const WorkResult& result() const { return m_result; }
    [[nodiscard]] const std::optional<Run>& run() const { return m_run; }
    [[nodiscard]] bool isBusy() const;

    void focusEditor();
    // Asks about unsaved work.
    [[nodiscard]] bool mayClose();

signals:
    void announced(const QString& text);
    void changeRequested(warpdesk::Action action);
    void closeRequested();

private:
    enum class Tab { Code, Plot, Kernels, Tune, Trace, Replay };

    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QWidget* makePlot();
    [[nodiscard]] Profiles profiles() const;
    [[nodiscard]] Profile resolvedProfile(BuildType type) const;
    void followProfile();
    void followManifest();
    void updateControls();
    void addTab(Tab tab, const QString& title);
    void showTab(Tab tab);
    void inspectKernels();

    // Saves the files. False if that fails, or if the input is not valid.
    [[nodiscard]] bool getReadyFor(Task task);
    void saveNotebook();
    // Saves the files and starts the job. With a `debugger`, opens the program in that once it is built.
    // With a `sweptSize`, it times every block size at that one, whatever was typed.
    void start(
        Task task, std::optional<BuildType> type = {}, const QString& debugger = {}, const QString& sweptSize = {});
    void sweepBlockSizes();
    void showRun();
    void endJob(const QString& debugger);
    void showTrace(const Trace& trace);
    void startDebugger();
    void showVerdict(const QIcon& icon, const QString& text);
    // Shows the latest job's verdict, or says that the code has been edited since.
    void showResult();

    Workspace& m_workspace;
    Project m_project;
    JobOf<WorkResult>* m_job = nullptr;
    std::optional<Finding> m_whyEmulated; // of the latest job. The bar says it, so it is not among the problems
    WorkResult m_result;
    std::optional<Run> m_run;
    QString m_summary; // empty until a job has ended, and while one runs
    SourceWatcher m_sources;
    SourceState m_plottedSources;
    bool m_plotIsOlder = false; // than the code that the latest job saw
    Delay m_redraw{std::chrono::milliseconds(40)}; // points arrive in bursts
    QList<QAbstractButton*> m_starters;
    QList<Tab> m_tabOrder{Tab::Code, Tab::Plot, Tab::Kernels};
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    IconView* m_verdictIcon;
    QLabel* m_verdict;
    CodeDesk* m_desk;
    ToolLauncher m_tools;
    ReportButton* m_report;
    FileSaver* m_saver;
    QPushButton* m_traceButton;
    ReplayPanel* m_replay;
    RunView* m_plot = nullptr; // for a bench program, like m_benchSources
    BenchSources* m_benchSources = nullptr;
    KernelsView* m_kernels = nullptr; // made when it is first shown
    TuneTab* m_tune = nullptr; // likewise
    TraceBoard* m_traces = nullptr; // made with the first Trace
    std::optional<Trace> m_lastTrace;
};

} // namespace warpdesk
