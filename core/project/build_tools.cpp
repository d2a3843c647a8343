#include "core/project/build_tools.h"

#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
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

bool asksForToolsetOf(const QString& compiler, const QString& folder)
{
    const int minor = VisualStudio::owning(compiler).value_or(VisualStudio()).toolset.minorVersion();
    const QString family = QString("v14%1").arg(minor / 10 == 4 ? 3 : minor / 10); // 14.4x is still v143
    const LocalSystem system;
    const QStringList projects = expand(system, folder, "*.vcxproj") + expand(system, folder, "*/*.vcxproj");
    return !projects.isEmpty() && std::ranges::all_of(projects, [&](const QString& path) {
        return system.readText(path).contains("<PlatformToolset>" + family);
    });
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
    if (resolved.usesMsvc() && project.system == BuildSystem::Cmake)
        command.environment << EnvironmentChange{
            "CUDAFLAGS", QStringList(flagsForMsvc.begin(), flagsForMsvc.end()).join(' ')};
    // These pin MSBuild to the chosen toolset, which it refuses for a project that asks for another family.
    if (project.system == BuildSystem::VisualStudio && !asksForToolsetOf(resolved.hostCompiler, project.path))
        command.environment << EnvironmentChange{"VCToolsVersion", {}} << EnvironmentChange{"VCToolsInstallDir", {}};
    if (const QString generator = cmakeGenerator(resolved); !generator.isEmpty())
        command.environment << EnvironmentChange{"CMAKE_GENERATOR", generator};
    return command;
}

} // namespace warpdesk
