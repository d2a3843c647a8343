#pragma once

#include "core/findings/finding.h"
#include "core/project/setting_text.h"

#include <QDateTime>

#include <memory>

namespace warpdesk {

// What to build in a project that Warpdesk did not make. What is empty is left to its build system.
struct BuildChoices {
    QString buildFile = {}; // its name, where the folder has several
    QString goal = {};
    QStringList variables = {}; // each NAME=VALUE
    bool isTrial = false; // only whether it builds matters, with its own flags, and not what it makes
};

// One build of a project.
struct BuildContext {
    Project project;
    Profile profile; // resolved
    BuildChoices choices = {};
    QDateTime started = {};
};

// Characters that a tool would misread in a project's path.
struct PathHazard {
    QString characters;
    QString reason;
};

// Where make expects the object of SOURCE: at `objectFolder`/SOURCE.o, with its dependency file in SOURCE.o.d.
struct ObjectLayout {
    QString workingFolder; // make's
    QString objectFolder; // relative to it
};

// All that Warpdesk knows about one build system. To add one, derive from this class and name it in backendOf.
class BuildBackend {
public:
    struct Traits {
        QString tool; // the program that builds
        QStringList buildFiles; // patterns for the files that a build starts from
        bool generatesMakefiles = false;
        bool namesHostCompiler = false; // to nvcc, in any project
        bool hasEmulatedBuild = false; // in a project that Warpdesk made
        BuildType typeWithLines = BuildType::Profile; // whose programs let compute-sanitizer name a line
    };

    explicit BuildBackend(Traits given)
        : traits(std::move(given))
    {
    }
    Q_DISABLE_COPY_MOVE(BuildBackend)
    virtual ~BuildBackend() = default;

    // The name of the build file to use when the user names only the folder. Empty if there is none.
    [[nodiscard]] virtual QString mainBuildFile(const QString& folder) const;
    [[nodiscard]] virtual PathHazard pathHazard() const { return {}; }
    [[nodiscard]] virtual std::unique_ptr<SettingSyntax> syntax(const ProjectTools& tools, ProgramKind kind) const;

    // The tool's name if it is on PATH, or its path in the Visual Studio of `hostCompiler`. Empty if there is none.
    [[nodiscard]] virtual QString findTool(const QString& hostCompiler) const;
    // Why the project cannot be built on this operating system, if it cannot.
    [[nodiscard]] virtual std::optional<Finding> unsupportedHere(const BuildContext& /*build*/) const { return {}; }
    // The name of a program that the build needs and this machine lacks. Empty if all are there.
    [[nodiscard]] virtual QString missingTool(const Profile& profile) const;

    // A command for the build tool, which will find the Profile's toolkit first.
    [[nodiscard]] virtual Command command(const BuildContext& build, const QStringList& arguments) const;
    [[nodiscard]] virtual QString buildFolder(const BuildContext& build) const;
    // Readies the build folder, and gives the commands to run in turn. Only the last compiles. Throws InputError.
    [[nodiscard]] virtual QList<Command> prepare(const BuildContext& build) const = 0;
    // The commands for a Linux machine that has its own tools on PATH, with the blank @architectures@ for its card.
    // None if the build tool is not one that such a machine has.
    [[nodiscard]] virtual QList<QStringList> portableCommands(const BuildContext& /*build*/) const { return {}; }
    // Makes the next build in that folder look for its compilers again.
    virtual void forgetConfiguration(const QString& /*buildFolder*/) const { }
    // For a configured project that Warpdesk made. None unless its build can take objects that were compiled elsewhere
    // with the Profile's compilers and flags.
    [[nodiscard]] virtual std::optional<ObjectLayout> objectLayout(const BuildContext& /*build*/) const { return {}; }

    // The program that the manifest names, if there is a manifest and the program has been built.
    [[nodiscard]] QString namedProgram(const BuildContext& build) const;
    // The program to run: the manifest's, or the newest that the build system reports, or else the newest in the build
    // folder. Empty if there is none.
    [[nodiscard]] QString findProgram(const BuildContext& build, const QString& output) const;
    // What the user should know about a program that has just been built.
    [[nodiscard]] virtual QList<Finding> notesOnProgram(const BuildContext& /*build*/) const { return {}; }

    const Traits traits;

protected:
    // The programs that the build system says it makes. `output` is what it printed.
    [[nodiscard]] virtual QStringList reportedPrograms(const BuildContext& /*build*/, const QString& /*output*/) const
    {
        return {};
    }
    // The files to choose from where it reports none, as when a custom command makes the program.
    [[nodiscard]] virtual QStringList possiblePrograms(const BuildContext& build) const;

    // A folder below build/ for each type and pair of compilers, for a project that Warpdesk did not make.
    [[nodiscard]] static QString outOfSourceFolder(const BuildContext& build);
    // The choices' variables, each after `prefix`.
    [[nodiscard]] static QStringList variables(const BuildContext& build, const QString& prefix);
    [[nodiscard]] QString chosenBuildFile(const BuildContext& build) const;
    // Names a build of a project that Warpdesk made, and its folder, such as "release" or "emu-estimate-sm75".
    [[nodiscard]] static QString buildName(const BuildContext& build);
    // The flags that make it so, if it is the emulator's.
    [[nodiscard]] static QStringList emulatorFlags(const BuildContext& build);
    // Build files name neither the build that estimates nor a card's, and those of Warpdesk's first release do not name
    // EmuChecked. They can be told of these.
    [[nodiscard]] static bool lacksType(const BuildContext& build, const QString& buildFile);
    [[nodiscard]] static QString parallelJobs();
};

[[nodiscard]] const BuildBackend& backendOf(BuildSystem system);

[[nodiscard]] const BuildBackend& cmakeBackend();
[[nodiscard]] const BuildBackend& makeBackend();
[[nodiscard]] const BuildBackend& qmakeBackend();
[[nodiscard]] const BuildBackend& visualStudioBackend();

// A tool's name if it is on PATH, or its path in the Visual Studio of `hostCompiler`. Empty if there is none.
[[nodiscard]] QString findBuildTool(const QString& name, const QString& hostCompiler = {});

} // namespace warpdesk
