// Host compilers: gcc, clang and Visual Studio's.

#include "core/base/tr.h"
#include "core/machine/tool_probe.h"
#include "core/machine/visual_studio.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

std::optional<HostCompiler> asMsvc(const System& system, const QString& path)
{
    const std::optional<VisualStudio> studio = VisualStudio::owning(path);
    if (!studio)
        return std::nullopt;
    HostCompiler compiler{path, HostCompiler::Family::Msvc, {19, studio->toolset.minorVersion()}};
    for (const QString& file :
        expand(system, studio->folder, "MSBuild/Microsoft/VC/v*/BuildCustomizations/CUDA *.props"))
        compiler.cudaIntegration << QVersionNumber::fromString(file.section(' ', -1));
    return compiler;
}

HostCompiler inspectCompilerAt(const System& system, const QString& path)
{
    if (const std::optional<HostCompiler> msvc = asMsvc(system, path))
        return *msvc;
    // "g++ (Debian 12.2.0-14) 12.2.0" or "Debian clang version 14.0.6". Links stay: the name tells clang++ from clang.
    static const QRegularExpression banner(
        R"(\A.*?(clang version|\)) ([0-9]+(?:\.[0-9.]+|(?=-\w+$))))", QRegularExpression::MultilineOption);
    const QString answer = queryTool(system, path, {"--version"});
    const QRegularExpressionMatch match = banner.match(answer);
    static const QRegularExpression isCompiler(
        R"(\A.*(gcc|[gc]\+\+|clang)|NO\s+warranty; not even)"); // other GNU tools look alike
    if (!match.hasMatch() || !answer.contains(isCompiler))
        throw ToolError(path, FaultyTool::Fault::DoesNotRun, answer);
    return {path, match.captured(1) == ")" ? HostCompiler::Family::Gcc : HostCompiler::Family::Clang,
        QVersionNumber::fromString(match.captured(2))};
}

Found<QString> visualStudioCompilers(const System& system)
{
    const QString installer = folderIn(system, "ProgramFiles(x86)") + "/Microsoft Visual Studio/Installer";
    const QString vswhere = findProgram(system, {installer}, "vswhere");
    if (vswhere.isEmpty())
        return {};
    const auto folders = inspectEach<QString>({vswhere}, FaultyTool::Kind::BuildTool, [&](const QString& program) {
        return queryTool(system, program, {"-products", "*", "-prerelease", "-utf8", "-property", "installationPath"});
    });
    Found<QString> found{{}, folders.faulty};
    for (const QString& folder : folders.tools.value(0).replace('\\', '/').split('\n', Qt::SkipEmptyParts))
        found.tools << expand(system, folder, "VC/Tools/MSVC/*/bin/Hostx64/x64/cl.exe");
    return found;
}

QStringList compilerFolders(const System& system, const QList<Toolkit>& toolkits)
{
    QStringList folders = foldersIn(system, "PATH");
    for (const Toolkit& toolkit : toolkits)
        folders << toolkit.binFolder(); // conda keeps a matching compiler there
    for (const QString& environment : condaEnvironments(system))
        folders << environment + "/bin";
    folders << expand(system, "/opt/rh", "*toolset-*/root/usr/bin");
    // Under WSL, PATH goes on into Windows, whose folders are slow to list and hold nothing for Linux.
    static const QRegularExpression windowsDrive("^/mnt/[a-z]/");
    folders.removeIf([](const QString& folder) { return folder.contains(windowsDrive); });
    folders.removeDuplicates();
    return folders;
}

} // namespace

HostCompiler inspectHostCompiler(const System& system, const QString& nameOrPath)
{
    const QString named = QDir::fromNativeSeparators(nameOrPath);
    const QString path = named.contains('/') ? QDir::current().absoluteFilePath(named)
                                             : findProgram(system, foldersIn(system, "PATH"), named);
    if (!hasFile(system, path))
        throw InputError(Tr::tr("There is no compiler called %1.").arg(nameOrPath));
    return inspectCompilerAt(system, path);
}

Found<HostCompiler> discoverHostCompilers(const System& system, const QList<Toolkit>& toolkits, const QString& chosen)
{
    static const QRegularExpression compilerName(R"(\A(\w+-conda-linux-gnu-)?(g|clang)\+\+(-[0-9]+)?(\.exe)?\z)");
    // These are looked up by their paths, so they stay even if they are links to another.
    QStringList paths;
    for (const Toolkit& toolkit : toolkits)
        paths << toolkit.defaultCompiler;
    (paths << chosen).removeDuplicates();
    paths.removeIf([&](const QString& path) { return !hasFile(system, path); });

    const Found<QString> visualStudio = visualStudioCompilers(system);
    QStringList others = visualStudio.tools;
    for (const QString& folder : compilerFolders(system, toolkits))
        for (const QString& name : system.entries(folder).filter(compilerName))
            others << folder + '/' + name;
    // A developer prompt's PATH says HostX64 where the disk says Hostx64.
    const Qt::CaseSensitivity letterCase = system.traits().pathCase;
    QStringList files{QString()};
    for (const QString& path : std::as_const(paths))
        files << system.realFile(path);
    for (const QString& path : std::as_const(others))
        if (const QString file = system.realFile(path); !files.contains(file, letterCase)) {
            files << file;
            paths << path;
        }
    auto found = inspectEach<HostCompiler>(
        paths, FaultyTool::Kind::BuildTool, [&](const QString& path) { return inspectCompilerAt(system, path); });
    found.faulty << visualStudio.faulty;
    return found;
}

} // namespace warpdesk
