#pragma once

#include <QMainWindow>

namespace warpdesk {

class ProjectPage;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    ProjectPage* m_project;
};

} // namespace warpdesk
