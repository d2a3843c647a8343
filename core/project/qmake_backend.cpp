#include "core/base/files.h"
#include "core/machine/system.h"
#include "core/project/build_backend.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

class QmakeBackend final : public BuildBackend {
public:
    QmakeBackend()
        : BuildBackend({.tool = "qmake", .buildFiles = {"*.pro"}, .generatesMakefiles = true})
    {
    }

    // qmake itself prefers the one that is named after the folder.
    [[nodiscard]] QString mainBuildFile(const QString& folder) const override
    {
        const QString named = QDir(folder).dirName() + ".pro";
        return QDir(folder).exists(named) ? named : BuildBackend::mainBuildFile(folder);
    }

    // Debian's plain qmake only chooses among versions, and may have none.
    [[nodiscard]] QString findTool(const QString& hostCompiler) const override
    {
        return findBuildTool("qmake6").isEmpty() ? BuildBackend::findTool(hostCompiler) : "qmake6";
    }

    [[nodiscard]] QString buildFolder(const BuildContext& build) const override { return outOfSourceFolder(build); }

    [[nodiscard]] QList<Command> prepare(const BuildContext& build) const override
    {
        makeFolder(buildFolder(build));
        const QString folder = QDir(build.project.path).relativeFilePath(buildFolder(build));
        const QStringList generate{
            "-o", folder + "/Makefile", build.profile.type == BuildType::Debug ? "CONFIG+=debug" : "CONFIG+=release"};
        Command make = command(build, {"-C", folder, "-j" + parallelJobs()});
        make.program = "make";
        if (build.profile.usesMsvc()) {
            make.program = findBuildTool("nmake", build.profile.hostCompiler);
            make.arguments.clear();
            make.workingFolder = buildFolder(build);
        }
        const QString file = build.project.path + '/' + chosenBuildFile(build);
        return {command(build, generate + build.choices.variables + QStringList{file}), make};
    }

private:
    // The Makefile that qmake writes has a line such as "TARGET        = ../../bin/my\ demo".
    [[nodiscard]] QStringList reportedPrograms(const BuildContext& build, const QString& /*output*/) const override
    {
        static const QRegularExpression target(R"(\nTARGET += ([^\r\n]+))");
        const QDir folder(buildFolder(build));
        const auto match = target.match(LocalSystem().readText(folder.filePath("Makefile")));
        return match.hasMatch() ? QStringList{folder.filePath(match.captured(1).remove('\\'))} : QStringList();
    }
};

} // namespace

const BuildBackend& qmakeBackend()
{
    static const QmakeBackend backend;
    return backend;
}

} // namespace warpdesk
