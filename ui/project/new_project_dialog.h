#pragma once

#include "core/project/new_project.h"
#include "core/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace warpdesk {

class CodeView;
class FindingsView;

// Asks what to make, and shows the files before it writes them.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    // An empty `templateId` means the default. Throws InputError.
    NewProjectDialog(Workspace& workspace, const QString& templateId, QWidget* parent);

signals:
    void created(const QString& folder, const QString& firstFile);

private:
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] QWidget* makePreview();
    [[nodiscard]] Template chosenTemplate() const;
    // Throws InputError.
    [[nodiscard]] NewProject wanted() const;
    void followTemplate();
    void plan();
    void showFile();
    void create();

    Workspace& m_workspace;
    QList<Template> m_templates;
    ProjectPlan m_plan;
    QLineEdit* m_name;
    QLineEdit* m_folder;
    QComboBox* m_template;
    QLabel* m_summary;
    QComboBox* m_system;
    QLabel* m_error;
    FindingsView* m_findings;
    QListWidget* m_files;
    CodeView* m_preview;
    QLabel* m_command;
    QPushButton* m_create;
};

} // namespace warpdesk
