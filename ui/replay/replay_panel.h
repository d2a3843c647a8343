#pragma once

#include "core/replay/replay_job.h"
#include "core/replay/replay_study.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/delay.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace warpdesk {

class FindingsView;
class LaunchChooser;
class ReplayView;

// The replay of one program: it records the block that the user picks, and shows it. It works only while on show.
class ReplayPanel : public QWidget {
    Q_OBJECT

public:
    // May throw InputError.
    using MakeRequest = std::function<ReplayRequest(const ReplayChoice&)>;

    ReplayPanel(Workspace& workspace, MakeRequest makeRequest);

    // For another program.
    void reset();
    // The program or its input has changed, so the same block is recorded again.
    void invalidate();
    void showChoice(const ReplayChoice& choice);

signals:
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeParts();
    [[nodiscard]] QWidget* makeTools();
    void recordIfDue();
    void recorded(const JobOf<ReplayResult>& job);
    void showStudy(const std::shared_ptr<const ReplayStudy>& study);
    void listLaunches();
    void showMessage(const QString& text, const QList<Finding>& findings = {});

    Workspace& m_workspace;
    MakeRequest m_makeRequest;
    ReplayChoice m_choice;
    ReplayRequest m_request; // the latest
    EarlierBuild m_build; // that it used
    bool m_isDue = true;
    bool m_isRecording = false;
    bool m_knowsLaunches = false;
    std::unique_ptr<Background> m_pending; // observes the jobs for the latest choice, which end with it
    Delay m_soon{std::chrono::milliseconds(0)};
    // These are made when it is first shown.
    LaunchChooser* m_chooser = nullptr;
    QWidget* m_tools = nullptr;
    QStackedWidget* m_stack = nullptr;
    ReplayView* m_view = nullptr;
    QLabel* m_message = nullptr;
    FindingsView* m_findings = nullptr;
};

} // namespace warpdesk
