#pragma once

#include "core/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;

namespace warpdesk {

class CommandView;

// Edits a draft of the Profile, and shows live where it runs and the command that it makes. OK applies it.
class ProfileDialog : public QDialog {
    Q_OBJECT

protected:
    ProfileDialog(Workspace& workspace, Subject subject, QWidget* parent);

    void setEditor(QLayout* editor);
    // Changes the draft. If `change` throws InputError, its message is shown, and OK is off until the next edit.
    void edit(const std::function<void(Profile&)>& change);

    [[nodiscard]] const Profile& draft() const { return m_draft; }
    [[nodiscard]] const Machine& machine() const { return m_workspace.machine(); }

private:
    void showVerdicts(const QString& error);

    Workspace& m_workspace;
    Profile m_draft;
    QBoxLayout* m_verdicts;
    CommandView* m_command;
    QPushButton* m_ok = nullptr;
};

} // namespace warpdesk
