#include "core/project/build_backend.h"

#include "core/base/short_hash.h"
#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
#include "core/machine/visual_studio.h"

#include <QDirIterator>
#include <QThread>

namespace warpdesk {
namespace {

bool isProgram(const QFileInfo& file)
{
    if (!file.isExecutable() || file.completeSuffix().split('.').contains("so") || file.suffix() == "o")
        return false;
    QFile contents(file.filePath());
    return file.suffix() == "exe" || (contents.open(QIODevice::ReadOnly) && contents.read(4) == "\177ELF");
}

QString newestProgram(const QStringList& paths)
{
    QFileInfo newest;
    for (const QString& path : paths)
        if (const QFileInfo file(path);
            (!newest.exists() || file.lastModified() > newest.lastModified()) && isProgram(file))
            newest = file;
    return QDir::cleanPath(newest.filePath());
}

// Empty for CMake's own choice. On Windows that would be Visual Studio's generator, which needs the CUDA integration
// and ignores the chosen compilers.
QString cmakeGenerator(const Profile& resolved)
{
    const bool hasNinja = !findBuildTool("ninja", resolved.hostCompiler).isEmpty();
    if (resolved.usesMsvc())
        return hasNinja ? "Ninja" : "NMake Makefiles";
    return hasNinja && findBuildTool("make").isEmpty() ? "Ninja" : QString();
}

// The chosen card's architecture, which a project's settings do not keep. Empty if they name their own.
QString architectureOfCard(const BuildContext& build)
{
    const bool isCards = build.profile.isEmulated() && !build.profile.targets.isEmpty()
        && build.project.manifest.value().resolved.emulator.targets.isEmpty();
    return isCards ? build.profile.targets.first().architecture.toString() : QString();
}

} // namespace

const BuildBackend& backendOf(BuildSystem system)
{
    switch (system) {
    case BuildSystem::Cmake:
        return cmakeBackend();
    case BuildSystem::Make:
        return makeBackend();
    case BuildSystem::VisualStudio:
        return visualStudioBackend();
    case BuildSystem::Qmake:
        return qmakeBackend();
    }
    Q_UNREACHABLE();
}

QString findBuildTool(const QString& name, const QString& hostCompiler)
{
    if (!findToolkitProgram({}, name).isEmpty())
        return name;
    const std::optional<VisualStudio> studio = VisualStudio::owning(hostCompiler);
    return studio ? studio->findTool(LocalSystem(), name) : QString();
}

QString BuildBackend::mainBuildFile(const QString& folder) const
{
    return QDir(folder).entryList(traits.buildFiles, QDir::Files).value(0);
}

std::unique_ptr<SettingSyntax> BuildBackend::syntax(const ProjectTools& tools, ProgramKind kind) const
{
    return std::make_unique<SettingSyntax>(tools, kind);
}

QString BuildBackend::findTool(const QString& hostCompiler) const
{
    return findBuildTool(traits.tool, hostCompiler);
}

QString BuildBackend::missingTool(const Profile& profile) const
{
    return findTool(profile.hostCompiler).isEmpty() ? traits.tool : QString();
}

Command BuildBackend::command(const BuildContext& build, const QStringList& arguments) const
{
    const Profile& profile = build.profile;
    Command tool = compilerCommand(findTool(profile.hostCompiler), arguments, profile.hostCompiler);
    tool.workingFolder = build.project.path;
    tool.environment << EnvironmentChange{"MAKEFLAGS", {}} << EnvironmentChange{"MAKELEVEL", {}};
    // Any build may call CMake, and CMake 4 refuses old projects unless it is given a policy version.
    if (!build.project.manifest)
        tool.environment << toolkitVariablesFor(profile) << EnvironmentChange{"CMAKE_POLICY_VERSION_MINIMUM", "3.5"};
    if (const QString generator = cmakeGenerator(profile); !generator.isEmpty())
        tool.environment << EnvironmentChange{"CMAKE_GENERATOR", generator};
    if (traits.namesHostCompiler) // nvcc warns if it is told twice
        tool.environment << EnvironmentChange{"NVCC_PREPEND_FLAGS", {}};
    return tool;
}

QString BuildBackend::buildFolder(const BuildContext& build) const
{
    return build.project.manifest ? build.project.path + "/build/" + buildName(build) : build.project.path;
}

QString BuildBackend::namedProgram(const BuildContext& build) const
{
    const std::optional<Manifest>& manifest = build.project.manifest;
    return manifest ? warpdesk::findProgram(LocalSystem(), {buildFolder(build)}, manifest->program) : QString();
}

QString BuildBackend::findProgram(const BuildContext& build, const QString& output) const
{
    QString program = namedProgram(build);
    if (program.isEmpty())
        program = newestProgram(reportedPrograms(build, output));
    return program.isEmpty() ? newestProgram(possiblePrograms(build)) : program;
}

QStringList BuildBackend::possiblePrograms(const BuildContext& build) const
{
    QStringList paths;
    for (QDirIterator files(buildFolder(build), QDir::Files | QDir::Executable, QDirIterator::Subdirectories);
         files.hasNext();)
        if (const QString path = files.next(); !path.contains("/CMakeFiles/")) // CMake's compiler tests
            paths << path;
    return paths;
}

QString BuildBackend::outOfSourceFolder(const BuildContext& build)
{
    const QByteArray compilers = (build.profile.nvcc + '\n' + build.profile.hostCompiler).toUtf8();
    return build.project.path + "/build/warpdesk-" + nameOf(build.profile.type) + '-' + shortHash(compilers, 4);
}

QStringList BuildBackend::variables(const BuildContext& build, const QString& prefix)
{
    QStringList words = build.choices.variables;
    for (QString& word : words)
        word.prepend(prefix);
    return words;
}

QString BuildBackend::chosenBuildFile(const BuildContext& build) const
{
    return build.choices.buildFile.isEmpty() ? mainBuildFile(build.project.path) : build.choices.buildFile;
}

QString BuildBackend::buildName(const BuildContext& build)
{
    const QString architecture = architectureOfCard(build);
    return build.profile.buildName() + (architecture.isEmpty() ? QString() : "-sm" + architecture);
}

QStringList BuildBackend::emulatorFlags(const BuildContext& build)
{
    QStringList flags{"--" + build.profile.buildName()};
    if (const QString architecture = architectureOfCard(build); !architecture.isEmpty())
        flags << "-arch=sm_" + architecture; // -gencode has a comma, which CMake would split at
    return flags;
}

bool BuildBackend::lacksType(const BuildContext& build, const QString& buildFile)
{
    if (buildName(build) != nameOf(build.profile.type))
        return true;
    return build.profile.type == BuildType::EmuChecked
        && !LocalSystem().readText(build.project.path + '/' + buildFile).contains(nameOf(build.profile.type));
}

QString BuildBackend::parallelJobs()
{
    return QString::number(QThread::idealThreadCount());
}

} // namespace warpdesk
