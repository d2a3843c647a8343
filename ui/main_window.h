#pragma once

#include <QMainWindow>

namespace warpdesk {

class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
};

} // namespace warpdesk
