#include "ui/project/tool_launcher.h"

#include "core/project/terminal.h"
#include "ui/editor/editor_tabs.h"
#include "ui/project/code_desk.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/output_view.h"

#include <QDesktopServices>
#include <QUrl>

namespace warpdesk {

ToolLauncher::ToolLauncher(const Project& project, CodeDesk& desk)
    : m_project(project)
    , m_desk(desk)
{
}

void ToolLauncher::openFolder() const
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_project.folder())))
        showError(&m_desk, tr("No file manager was found to open %1.").arg(m_project.folder()));
}

void ToolLauncher::openTerminal(const Profile& resolved, const QStringList& inside) const
{
    launch([&] { return terminalCommand(m_project.folder(), resolved, inside); });
}

void ToolLauncher::openVisualStudio(const Profile& resolved, const Machine& machine) const
{
    if (m_desk.editors()->saveAll())
        launch([&] { return visualStudioCommand(m_project, resolved, machine); });
}

void ToolLauncher::launch(const std::function<Command()>& makeCommand) const
{
    try {
        const Command command = makeCommand();
        m_desk.output()->addCommand(command.toShell());
        if (!startDetached(command))
            throw InputError(tr("%1 could not be started.").arg(command.program));
    } catch (const InputError& error) {
        showError(&m_desk, error.message());
    }
}

} // namespace warpdesk
