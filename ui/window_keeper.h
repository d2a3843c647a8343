#pragma once

#include "ui/main_window.h"

#include <memory>

namespace warpdesk {

// Shows the main window, and replaces it with one on the same page when the user asks for another language.
class WindowKeeper : public QObject {
public:
    explicit WindowKeeper(Workspace& workspace);

    [[nodiscard]] MainWindow& window() const { return *m_window; }

private:
    void open(MainWindow::Occasion occasion);
    void switchTo(Language language);

    Workspace& m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace warpdesk
