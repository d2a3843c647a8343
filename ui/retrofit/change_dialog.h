#pragma once

#include "core/retrofit/trial_build.h"
#include "core/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QTabBar;

namespace warpdesk {

class ChangeForm;
class DiffView;
class FindingsView;
class IconView;
class OutputView;

// Adds CUDA to a project, upgrades it or undoes either. It shows the plan first, and the build afterwards.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    // `project` may be empty.
    ChangeDialog(Workspace& workspace, Action action, const QString& project, QWidget* parent);

    [[nodiscard]] bool isBusy() const
    {
        return m_stage == Stage::Planning || m_stage == Stage::Applying || m_stage == Stage::Building;
    }

signals:
    void openRequested(const QString& folder);
    void templateRequested(const QString& id);

private:
    enum class Stage { Planning, Planned, Applying, Building, Applied };
    enum class View { Diff, RemovedApis, Build };

    [[nodiscard]] QLayout* makeOutcome();
    [[nodiscard]] QLayout* makeFooter();
    // Forgets the plan on show. Gives false, and does nothing, while a plan is being carried out.
    bool dropPlan();
    void replan();
    void planned(const JobOf<ChangePlan>& job);
    void showPlan(const ChangePlan& plan);
    void offerView(View view, bool isOffered);
    void showFailure(const QList<Finding>& findings);
    void apply();
    void tryBuilding();
    void showApplied(const TrialResult& result);
    void showExample();
    void showPrompt(const QString& text);
    void enter(Stage stage, const QIcon& icon, const QString& verdict);

    Workspace& m_workspace;
    Stage m_stage = Stage::Planned;
    ChangePlan m_plan;
    QTabBar* m_actions;
    QLabel* m_purpose;
    ChangeForm* m_form;
    FindingsView* m_findings;
    IconView* m_verdictIcon;
    QLabel* m_verdict;
    QBoxLayout* m_example;
    QTabBar* m_views;
    DiffView* m_diff;
    OutputView* m_removedApis;
    OutputView* m_output;
    QLabel* m_command;
    QWidget* m_copy;
    QPushButton* m_stop;
    QPushButton* m_driverApi;
    QPushButton* m_open;
    QPushButton* m_apply;
    JobOf<ChangePlan>* m_planning = nullptr;
    TrialBuild* m_trial = nullptr;
    Background m_background;
};

} // namespace warpdesk
