#include "core/findings/catalogue.h"
#include "core/machine/system.h"
#include "core/project/build_backend.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

class MakeBackend final : public BuildBackend {
public:
    MakeBackend()
        : BuildBackend({.tool = "make", .buildFiles = {"Makefile", "GNUmakefile"}, .hasEmulatedBuild = true})
    {
    }

    // In the order in which make tries them.
    [[nodiscard]] QString mainBuildFile(const QString& folder) const override
    {
        const QStringList present = QDir(folder).entryList(traits.buildFiles, QDir::Files);
        for (const char* name : {"GNUmakefile", "makefile", "Makefile"})
            if (present.contains(name))
                return name;
        return {};
    }

    [[nodiscard]] std::unique_ptr<SettingSyntax> syntax(const ProjectTools& tools, ProgramKind kind) const override
    {
        return std::make_unique<SettingSyntax>(tools, kind, kind == ProgramKind::Driver ? Linker::Host : Linker::Nvcc);
    }

    [[nodiscard]] std::optional<Finding> unsupportedHere(const BuildContext& build) const override
    {
        if (ownShell != Shell::Posix && build.project.manifest && !build.profile.isEmulated())
            return makeFinding(FindingId::MakefileNeedsWsl);
        return std::nullopt;
    }

    [[nodiscard]] QList<Command> prepare(const BuildContext& build) const override
    {
        QStringList arguments;
        if (build.project.manifest) // someone else's Makefile may not be safe to run in parallel
            arguments << "-j" + parallelJobs() << "TYPE=" + buildName(build);
        if (build.project.manifest && lacksType(build, "Makefile"))
            arguments << "FLAGS_" + buildName(build) + '=' + emulatorFlags(build).join(' ');
        if (!build.choices.buildFile.isEmpty())
            arguments << "-f" << build.choices.buildFile;
        arguments << build.choices.variables;
        if (!build.choices.goal.isEmpty())
            arguments << build.choices.goal;
        return {command(build, arguments)};
    }

    [[nodiscard]] QList<QStringList> portableCommands(const BuildContext& build) const override
    {
        return {build.project.manifest ? QStringList{"make", "-j2", "TYPE=" + nameOf(build.profile.type)}
                                       : QStringList{"make"}};
    }

    [[nodiscard]] std::optional<ObjectLayout> objectLayout(const BuildContext& build) const override
    {
        if (mainBuildFile(build.project.path) != "Makefile")
            return std::nullopt;
        return ObjectLayout{build.project.path, QDir(build.project.path).relativeFilePath(buildFolder(build))};
    }

    [[nodiscard]] QList<Finding> notesOnProgram(const BuildContext& build) const override
    {
        return build.project.manifest ? QList<Finding>() : QList{makeFinding(FindingId::MakefileHasOwnFlags)};
    }

private:
    // Among a user's own files, the program must be new, or be named by the Makefile or after a source.
    [[nodiscard]] QStringList possiblePrograms(const BuildContext& build) const override
    {
        QStringList paths = BuildBackend::possiblePrograms(build);
        if (build.project.manifest)
            return paths;
        static const QRegularExpression separator(R"([^\w.+-]+)");
        QStringList names{"a.out"};
        for (const QFileInfo& file :
            QDir(build.project.path).entryInfoList({"*makefile", "*.cu", "*.cpp"}, QDir::Files))
            names << (file.suffix().isEmpty() ? LocalSystem().readText(file.filePath()).split(separator)
                                              : QStringList{file.completeBaseName()});
        paths.removeIf([&](const QString& path) {
            const QFileInfo file(path);
            return file.lastModified() < build.started && !names.contains(file.fileName());
        });
        return paths;
    }
};

} // namespace

const BuildBackend& makeBackend()
{
    static const MakeBackend backend;
    return backend;
}

} // namespace warpdesk
