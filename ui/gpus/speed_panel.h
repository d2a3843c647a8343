#pragma once

#include "core/run/run_job.h"
#include "ui/workspace.h"

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace warpdesk {

class FindingsView;
class SpeedResults;

// Starts the speed test or the sustained load, and shows it as it goes.
class SpeedPanel : public QWidget {
    Q_OBJECT

public:
    enum class Test { Speeds, Load };

    SpeedPanel(Workspace& workspace, Test test, QWidget* parent = nullptr);
    ~SpeedPanel() override;

    void cancel();
    // While something else is being timed.
    void setHeld(bool held);

signals:
    void progressed(const QString& text, int done, int total);
    void ended(const QString& summary);

private:
    [[nodiscard]] std::optional<RunRequest> request() const;
    [[nodiscard]] QString command() const;
    void listGpus();
    void start();
    void end();
    void showRun(const Run& run);
    void updateControls();

    Workspace& m_workspace;
    Test m_test;
    AnyRunJob* m_job = nullptr;
    std::optional<Run> m_run;
    bool m_isHeld = false;
    QElapsedTimer m_elapsed;
    QPushButton* m_start;
    QComboBox* m_gpu;
    QComboBox* m_duration;
    QPushButton* m_recorded;
    QWidget* m_copy;
    QLabel* m_command;
    FindingsView* m_findings;
    QLabel* m_subtitle;
    QLabel* m_warning;
    QLabel* m_placeholder;
    SpeedResults* m_results;
    QStackedWidget* m_stack;
    QLabel* m_sentence;
};

} // namespace warpdesk
