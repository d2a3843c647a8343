#pragma once

#include "core/base/language.h"

#include <QMainWindow>

namespace warpdesk {

class LessonsPage;
class ProjectPage;
class SideBar;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    enum class Occasion { Start, LanguageSwitch };
    // Goes to where the user was when a window was last closed.
    void restoreView(Occasion occasion);

signals:
    void languageRequested(warpdesk::Language language);
    void pathsDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Workspace& m_workspace;
    SideBar* m_sideBar;
    ProjectPage* m_project;
    LessonsPage* m_lessons;
};

} // namespace warpdesk
