#include "core/project/terminal.h"

#include "core/base/tr.h"
#include "core/machine/visual_studio.h"
#include "core/project/build_backend.h"

#include <QDir>

namespace warpdesk {
namespace {

Command promptCommand(const QString& folder, Profile resolved)
{
    const std::optional<VisualStudio> studio = VisualStudio::owning(std::exchange(resolved.hostCompiler, {}));
    Command prompt{"cmd.exe", {}, folder, toolkitVariablesFor(resolved)};
    if (studio)
        prompt.arguments << "/k"
                         << "call" << QDir::toNativeSeparators(studio->setUp().path) << studio->setUp().arguments;
    return prompt;
}

} // namespace

Command terminalCommand(const QString& folder, const Profile& resolved, const QStringList& inside)
{
    if (ownShell == Shell::Cmd)
        return promptCommand(folder, resolved);
    const QList<EnvironmentChange> variables = toolkitVariablesFor(resolved);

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

Command visualStudioCommand(const Project& project, const Profile& resolved, const Machine& machine)
{
    const bool isSolution = project.system == BuildSystem::VisualStudio;
    const QString solution = isSolution ? visualStudioBackend().mainBuildFile(project.path) : QString();
    const QString path = solution.isEmpty() ? project.path : project.path + '/' + solution;

    QStringList compilers{resolved.hostCompiler};
    for (const HostCompiler& compiler : machine.hostCompilers)
        compilers << compiler.path;
    for (const QString& compiler : std::as_const(compilers))
        if (const std::optional<VisualStudio> studio = VisualStudio::owning(compiler))
            if (const QString ide = studio->findTool(LocalSystem(), "devenv"); !ide.isEmpty())
                return {ide, {QDir::toNativeSeparators(path)}, project.folder()};
    throw InputError(Tr::tr("No Visual Studio with the “Desktop development with C++” workload was found. Its Build "
                            "Tools alone have no editor."));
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
