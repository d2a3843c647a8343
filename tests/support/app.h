#pragma once

#include "core/workspace/workspace.h"
#include "tests/support/support.h"
#include "ui/main_window.h"

namespace warpdesk::test {

// The real window, shown, with the machine scanned.
class App {
public:
    explicit App(
        const QString& lessonsProgram = {}, std::shared_ptr<const System> system = std::make_shared<LocalSystem>());

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const
    {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("The window has no %s", qPrintable(name));
        return widget;
    }
    void click(const QString& button) const;
    void choose(const QString& comboBox, const QString& textStart) const;
    void openPage(const QString& title) const;
    void openLesson(const QString& title, const QString& section = {}) const;
    void setText(const QString& field, const QString& text) const;
    // The visible labels within a widget.
    [[nodiscard]] QString textIn(const QString& name) const;
    // Clicks Run and waits for the end.
    [[nodiscard]] Run run() const;
    [[nodiscard]] Run waitForRun() const;
    // Into the folder that WARPDESK_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name, QWidget* dialog = nullptr);

    Workspace workspace;
    MainWindow window{workspace};
};

} // namespace warpdesk::test
