#include "ui/window_keeper.h"

#include "core/workspace/settings.h"
#include "core/workspace/workspace.h"

#include <QGuiApplication>

namespace warpdesk {

WindowKeeper::WindowKeeper(Workspace& workspace)
    : m_workspace(workspace)
{
    open(MainWindow::Occasion::Start);
}

void WindowKeeper::open(MainWindow::Occasion occasion)
{
    m_window = std::make_unique<MainWindow>(m_workspace);
    // Queued, since the button that asks is destroyed with its window.
    connect(m_window.get(), &MainWindow::languageRequested, this, &WindowKeeper::switchTo, Qt::QueuedConnection);
    m_window->restoreView(occasion);
    m_window->show();
}

void WindowKeeper::switchTo(Language language)
{
    QGuiApplication::setQuitOnLastWindowClosed(false);
    if (m_window->close()) {
        m_window.reset();
        m_workspace.setOpenProject(std::nullopt);
        settings::language.set(language);
        useLanguage(language);
        open(MainWindow::Occasion::LanguageSwitch);
    }
    QGuiApplication::setQuitOnLastWindowClosed(true);
}

} // namespace warpdesk
