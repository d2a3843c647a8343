#include "core/project/terminal.h"

#include "core/base/tr.h"
#include "core/machine/system.h"
#include "core/project/project_tools.h"

namespace warpdesk {

Command terminalCommand(const QString& folder, const Profile& resolved, const QStringList& inside)
{
    const QList<EnvironmentChange> variables = toolkitVariablesFor(resolved);
    if (LocalSystem().isWindows())
        return {"conhost.exe", inside.isEmpty() ? QStringList{"cmd.exe"} : inside, folder, variables};

    // Many terminals hand the work to a server that is running already, so the variables go in the command.
    QStringList command{"env", "-C", folder};
    for (const auto& [name, value] : variables)
        command << name + '=' + value.value_or(QString());
    command << (inside.isEmpty() ? QStringList{qEnvironmentVariable("SHELL", "/bin/sh")} : inside);

    // Each with the option after which come a program and its arguments.
    const QList<std::pair<QString, QString>> terminals{{qEnvironmentVariable("TERMINAL"), "-e"},
        {"gnome-terminal", "--"}, {"ptyxis", "--"}, {"konsole", "-e"}, {"xfce4-terminal", "-x"},
        {"mate-terminal", "-x"}, {"x-terminal-emulator", "-e"}, {"alacritty", "-e"}, {"kitty", "--"}, {"xterm", "-e"}};
    for (const auto& [name, option] : terminals) {
        const QString program = name.contains('/') ? LocalSystem().realFile(name) : findToolkitProgram({}, name);
        if (!program.isEmpty())
            return {program, QStringList{option} + command, folder};
    }
    throw InputError(Tr::tr("No terminal program was found. Install one, such as xterm, or run this in a shell:\n\n%1")
                         .arg(joinForShell(command)));
}

QString findDebugger(const Profile& resolved)
{
    QString debugger = findToolkitProgram(resolved.nvcc, resolved.isEmulated() ? "gdb" : "cuda-gdb");
    if (debugger.isEmpty())
        throw InputError(resolved.isEmulated()
                ? Tr::tr("gdb is not installed. Your system's package of that name has it.")
                : Tr::tr("This toolkit has no cuda-gdb. Install that, or choose the CPU emulator under Run on, whose "
                         "kernels plain gdb can step through."));
    return debugger;
}

} // namespace warpdesk
