#pragma once

#include "core/workspace/workspace.h"

#include <QDialog>

class QLineEdit;
class QPushButton;

namespace warpdesk {

class FindingsView;
class OutputView;

// Asks for a program that is built already, and traces it. Its Trace is kept among the Results, however it ends.
class TraceProgramDialog : public QDialog {
    Q_OBJECT

public:
    TraceProgramDialog(Workspace& workspace, QWidget* parent);

    // While the program runs, this only ends it.
    void reject() override;

private:
    // Throws InputError.
    [[nodiscard]] WorkRequest request() const;
    void start();
    void endJob();
    void updateControls();

    Workspace& m_workspace;
    JobOf<WorkResult>* m_job = nullptr;
    bool m_hasTrace = false;
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_folder;
    FindingsView* m_findings;
    OutputView* m_output;
    QPushButton* m_start;
    QPushButton* m_cancel;
};

} // namespace warpdesk
