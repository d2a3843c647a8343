#include "core/base/tr.h"
#include "core/machine/compiler_command.h"
#include "core/machine/tool_probe.h"
#include "core/machine/visual_studio.h"

namespace warpdesk {

ToolError::ToolError(const QString& path, FaultyTool::Fault fault, const QString& output)
    : InputError((fault == FaultyTool::Fault::Hung ? Tr::tr("%1 does not answer.")
                                                   : Tr::tr("%1 does not run, or does not tell its version."))
                     .arg(path))
    , tool{.path = path, .fault = fault, .output = output.trimmed().section('\n', 0, 0).left(400)}
{
}

QString queryTool(const System& system, const QString& program, const QStringList& arguments)
{
    Command command = compilerCommand(program, arguments);
    command.encoding = QStringConverter::Utf8; // which vswhere is asked for
    command.environment << EnvironmentChange{"TMPDIR", {}}; // a bad one has a Finding of its own
    const CommandOutput output = system.run(command, toolTimeout);
    if (output.result.ending == ProcessResult::Ending::TimedOut)
        throw ToolError(program, FaultyTool::Fault::Hung);
    return output.text + output.result.detail;
}

Found<Cmake> discoverCmake(const System& system, const QList<HostCompiler>& compilers)
{
    QString cmake = findProgram(system, foldersIn(system, "PATH"), "cmake");
    for (const HostCompiler& compiler : compilers)
        if (const std::optional<VisualStudio> studio = VisualStudio::owning(compiler.path); studio && cmake.isEmpty())
            cmake = studio->findTool(system, "cmake");
    if (cmake.isEmpty())
        return {};
    return inspectEach<Cmake>({cmake}, FaultyTool::Kind::BuildTool, [&](const QString& path) {
        const QString answer = queryTool(system, path, {"--version"});
        const auto version = QVersionNumber::fromString(answer.section("cmake version ", 1));
        if (version.isNull())
            throw ToolError(path, FaultyTool::Fault::DoesNotRun, answer);
        return Cmake{path, version};
    });
}

QString findCondaProgram(const System& system)
{
    // A shell's “conda” is a function, and a desktop's launcher has read no shell profile, so PATH often lacks them.
    QStringList folders = foldersIn(system, "PATH");
    folders << folderOf(folderIn(system, "MAMBA_EXE")) << folderOf(folderIn(system, "CONDA_EXE"))
            << homeFolder(system) + "/.local/bin" << folderIn(system, "LOCALAPPDATA") + "/micromamba";
    for (const QString& environment : condaEnvironments(system))
        folders << environment + '/' + system.traits().pythonPrograms;
    for (const char* name : {"micromamba", "mamba", "conda"})
        if (QString program = findProgram(system, folders, name); !program.isEmpty())
            return program;
    return {};
}

} // namespace warpdesk
