#pragma once

#include "core/retrofit/change_plan.h"
#include "core/workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace warpdesk {

// Which project to change, and how.
class ChangeForm : public QWidget {
    Q_OBJECT

public:
    ChangeForm(const Workspace& workspace, const QString& project);

    // Throws InputError.
    [[nodiscard]] ChangeRequest request() const;
    void setAction(Action action);
    // Lists the targets that the project has turned out to have.
    void setTargets(const QStringList& names, const QString& chosen);

signals:
    // The path is being typed. Reading a project runs its build tool, so a half-typed path must not count.
    void typing();
    void changed();

private:
    void chooseSources();
    void listToolkits();

    const Workspace& m_workspace;
    Action m_action = Action::AddCuda;
    QStringList m_sources;
    QLineEdit* m_project;
    QComboBox* m_target;
    QComboBox* m_kernel;
    QComboBox* m_toolkit;
    QLineEdit* m_architectures;
    QLineEdit* m_variables;
    QWidget* m_forAdding;
    QWidget* m_forBuilding;
};

} // namespace warpdesk
