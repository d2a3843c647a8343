#pragma once

#include "core/results/run_loading.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace warpdesk {

class OverlayView;
class RunShelf;
class RunsModel;
class RunsTable;
class TracesPanel;
class Workspace;

// Every Run that was kept, opened or recorded, and the ticked ones against one another. Its second tab has the Traces.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(Workspace& workspace);

    // Files and folders. Their Runs take the place of those that are ticked. Traces are shown if there are only those.
    void open(const QStringList& paths);
    void traceProgram();

signals:
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    // Makes the page's widgets. This waits until the page is first wanted, so that the window opens quickly.
    void build();
    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QLayout* makeTableTools();
    [[nodiscard]] QWidget* makeNotice();
    [[nodiscard]] TracesPanel& showTraces();
    void showTab(int index);
    void addExports();
    void tickTheLatest();
    void showSkipped(const QList<SkippedFile>& files);
    void applyFilter();
    void updateControls();

    Workspace& m_workspace;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_pages = nullptr;
    QStackedWidget* m_tools = nullptr;
    TracesPanel* m_traces = nullptr; // made when it is first shown
    RunsModel* m_model = nullptr;
    RunShelf* m_shelf = nullptr;
    OverlayView* m_overlay = nullptr;
    RunsTable* m_table = nullptr;
    QPushButton* m_export = nullptr;
    QList<QAction*> m_exportPlot;
    QAction* m_exportRun = nullptr;
    QWidget* m_notice = nullptr;
    QLabel* m_skipped = nullptr;
    QLineEdit* m_words = nullptr;
    QComboBox* m_source = nullptr;
    QLabel* m_count = nullptr;
    QToolButton* m_baseline = nullptr;
    QToolButton* m_rename = nullptr;
    QToolButton* m_delete = nullptr;
    QToolButton* m_undo = nullptr;
    bool m_hasChosen = false; // which Runs to tick
};

} // namespace warpdesk
