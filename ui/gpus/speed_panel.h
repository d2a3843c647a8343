#pragma once

#include "core/workspace/workspace.h"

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

    SpeedPanel(Workspace& workspace, Test test);

signals:
    void announced(const QString& text);

private:
    [[nodiscard]] std::optional<WorkRequest> request() const;
    [[nodiscard]] QString command() const;
    void offerCardFile();
    void listGpus();
    void start();
    void showRun(const Run& run);
    void updateControls();

    Workspace& m_workspace;
    Test m_test;
    JobOf<WorkResult>* m_job = nullptr;
    std::optional<Run> m_run;
    QPushButton* m_start;
    QComboBox* m_gpu;
    QComboBox* m_duration;
    QPushButton* m_recorded;
    QPushButton* m_saveCard;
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
