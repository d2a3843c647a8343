#pragma once

#include "core/retrofit/transaction.h"
#include "core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace warpdesk {

class Workbench;

// The ways to begin, and then the open project.
class ProjectPage : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPage(Workspace& workspace);

    // An empty id means the default template.
    void newProject(const QString& templateId = {});
    // Opens the wizard, for the project at `path` or for one that the user will choose.
    void changeProject(Action action, const QString& path = {});
    // Says why if it cannot.
    void open(const QString& path, const QString& firstFile = {});
    // Asks about unsaved work.
    [[nodiscard]] bool mayClose();
    // The path of the open project, or empty if none is open.
    [[nodiscard]] QString openPath() const;
    // The view of the open project, or null if none is open.
    [[nodiscard]] Workbench* workbench() const { return m_workbench; }

signals:
    void traceOfProgramRequested();
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* makeStart();
    void showStart();
    [[nodiscard]] bool closeProject();

    Workspace& m_workspace;
    QWidget* m_start = nullptr; // made when it is first shown
    QListWidget* m_recent = nullptr;
    QLabel* m_noRecent = nullptr;
    Workbench* m_workbench = nullptr;
};

} // namespace warpdesk
