#pragma once

#include "core/project/project.h"

#include <QCoreApplication>

namespace warpdesk {

class CodeDesk;

// Opens a project in other programs. Each command is shown in the desk's output, and each failure in a message box.
class ToolLauncher {
    Q_DECLARE_TR_FUNCTIONS(warpdesk::ToolLauncher)

public:
    ToolLauncher(const Project& project, CodeDesk& desk);

    void openFolder() const;
    // Runs `inside` there, or else a shell.
    void openTerminal(const Profile& resolved, const QStringList& inside = {}) const;
    // Saves the files first.
    void openVisualStudio(const Profile& resolved, const Machine& machine) const;

private:
    void launch(const std::function<Command()>& makeCommand) const;

    const Project& m_project;
    CodeDesk& m_desk;
};

} // namespace warpdesk
