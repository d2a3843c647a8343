#pragma once

#include <QMainWindow>

namespace warpdesk {

class ProjectPage;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

signals:
    void pathsDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    ProjectPage* m_project;
    bool m_hasJob = false; // which the status strip then belongs to
};

} // namespace warpdesk
