#include "core/project/build_tools.h"

#include "core/machine/compiler_command.h"
#include "core/machine/visual_studio.h"
#include "core/project/project_tools.h"

namespace warpdesk {
namespace {

// Empty for CMake's own choice. On Windows that would be Visual Studio's generator, which needs the CUDA integration
// and ignores the chosen compilers.
QString cmakeGenerator(const Profile& resolved)
{
    const bool hasNinja = !findBuildTool("ninja", resolved.hostCompiler).isEmpty();
    if (resolved.usesMsvc())
        return hasNinja ? "Ninja" : "NMake Makefiles";
    return hasNinja && findBuildTool("make").isEmpty() ? "Ninja" : QString();
}

} // namespace

QString toolOf(BuildSystem system)
{
    return QStringList{"cmake", "make", "msbuild", "qmake"}.at(static_cast<int>(system));
}

QString findBuildTool(const QString& name, const QString& hostCompiler)
{
    const std::optional<VisualStudio> studio = VisualStudio::owning(hostCompiler);
    QString studios = studio ? studio->findTool(LocalSystem(), name) : QString();
    // An MSBuild on PATH is often that of .NET, or of another Visual Studio.
    if (!studios.isEmpty() && name == toolOf(BuildSystem::VisualStudio))
        return studios;
    return findToolkitProgram({}, name).isEmpty() ? studios : name;
}

QString findBuildTool(BuildSystem system, const QString& hostCompiler)
{
    // Debian's plain qmake only chooses among versions, and may have none.
    const bool hasQmake6 = system == BuildSystem::Qmake && !findBuildTool("qmake6").isEmpty();
    return findBuildTool(hasQmake6 ? "qmake6" : toolOf(system), hostCompiler);
}

Command buildToolCommand(const Project& project, const Profile& resolved, const QString& tool)
{
    Command command = compilerCommand(tool, {}, resolved.hostCompiler);
    command.workingFolder = project.path;
    command.environment << EnvironmentChange{"MAKEFLAGS", {}} << EnvironmentChange{"MAKELEVEL", {}};
    if (project.system == BuildSystem::Cmake)
        command.encoding = QStringConverter::Utf8;
    if (!project.manifest) {
        Profile tools = resolved;
        // These tell nvcc the compiler, and it warns if it is told twice.
        if (project.system == BuildSystem::Cmake || project.system == BuildSystem::VisualStudio)
            tools.hostCompiler.clear();
        command.environment << toolkitVariablesFor(tools)
                            << EnvironmentChange{"CMAKE_POLICY_VERSION_MINIMUM", "3.5"}; // or CMake 4 refuses old ones
    }
    if (const QString generator = cmakeGenerator(resolved); !generator.isEmpty())
        command.environment << EnvironmentChange{"CMAKE_GENERATOR", generator};
    return command;
}

} // namespace warpdesk
