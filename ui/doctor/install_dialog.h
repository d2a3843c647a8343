#pragma once

#include "core/install/install_job.h"
#include "core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace warpdesk {

class CommandView;
class FindingsView;

// Shows what a toolkit would cost, installs it on a click, and makes it the Profile's. Accepted once it is there.
class InstallDialog : public QDialog {
    Q_OBJECT

public:
    InstallDialog(Workspace& workspace, QWidget* parent);

    // Cancels, and closes once what was fetched has been removed.
    void reject() override;

private:
    void showPlan(const InstallPlan& plan);
    void install();
    void conclude();

    Workspace& m_workspace;
    InstallJob* m_job;
    QLabel* m_headline;
    QLabel* m_text;
    QProgressBar* m_progress;
    FindingsView* m_findings;
    CommandView* m_command;
    QPushButton* m_cancel;
    QPushButton* m_install;
    bool m_isClosing = false;
};

} // namespace warpdesk
