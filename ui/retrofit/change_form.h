#pragma once

#include "core/retrofit/change_plan.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace warpdesk {

// Which project to change, and how.
class ChangeForm : public QWidget {
    Q_OBJECT

public:
    explicit ChangeForm(const QString& project);

    // Without the Profiles and the Machine.
    [[nodiscard]] ChangeRequest request() const;
    void setAction(Action action);
    // Those that the project has turned out to have.
    void setTargets(const QStringList& names, const QString& chosen);

signals:
    void changed();

private:
    [[nodiscard]] QLayout* makeProjectRow();
    void chooseSources();

    Action m_action = Action::AddCuda;
    QStringList m_sources;
    QLineEdit* m_project;
    QComboBox* m_target;
    QComboBox* m_kernel;
    QLineEdit* m_variables;
    QWidget* m_forAdding;
    QWidget* m_forBuilding;
};

} // namespace warpdesk
