#include "core/base/tr.h"
#include "core/machine/compiler_command.h"
#include "core/machine/system.h"
#include "core/project/build_backend.h"
#include "core/project/cmake_file_api.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

class CmakeSyntax final : public SettingSyntax {
public:
    CmakeSyntax(const ProjectTools& tools, ProgramKind kind)
        : SettingSyntax(tools, kind)
    {
        // The host compiler is called directly too, to link and for the .cpp files.
        static const QRegularExpression forEveryStep(R"(-(fopenmp|pthread|fsanitize=\w+))");
        for (const auto& match : forEveryStep.globalMatch(m_usesRuntime ? m_flags.nvcc.join(' ') : QString())) {
            m_flags.preprocessor << match.captured();
            m_flags.link << match.captured();
        }
    }

private:
    [[nodiscard]] QString value(ProfileBlank blank) const override
    {
        if (blank == ProfileBlank::Relocatable)
            return m_gpu.relocatableDeviceCode ? "ON" : "OFF";
        const QString text = SettingSyntax::value(blank);
        return text.isEmpty() ? "\"\"" : text;
    }

    [[nodiscard]] QString quotePath(const QString& path) const override { return inDoubleQuotes(path); }

    [[nodiscard]] QString quoteFlag(const QString& flag) const override
    {
        // CMake's commands run in the build folder.
        if (const auto named = asPathFlag(flag); named && QDir::isRelativePath(named->path))
            return inDoubleQuotes(named->option + "${CMAKE_CURRENT_LIST_DIR}/" + named->path);
        if (SettingSyntax::quoteFlag(flag) == flag)
            return flag;
        // CMake hands a linker's flag to the shell as it is.
        return inDoubleQuotes(flag.startsWith("-Wl,") ? "-Wl," + inDoubleQuotes(flag.mid(4)) : flag);
    }
};

QString cmakeCacheEntry(const QString& buildFolder, const QString& name)
{
    const QString cache = LocalSystem().readText(buildFolder + "/CMakeCache.txt");
    return cache.section('\n' + name + ':', 1, 1).section('\n', 0, 0).section('=', 1).trimmed();
}

class CmakeBackend final : public BuildBackend {
public:
    CmakeBackend()
        : BuildBackend({.tool = "cmake",
            .buildFiles = {"CMakeLists.txt", "CMakePresets.json"},
            .generatesMakefiles = true,
            .namesHostCompiler = true,
            .hasEmulatedBuild = true})
    {
    }

    [[nodiscard]] PathHazard pathHazard() const override
    {
        return {",;:#'[]|<>*?", Tr::tr("CMake cannot pass it on to nvcc, as a Makefile could")};
    }

    [[nodiscard]] std::unique_ptr<SettingSyntax> syntax(const ProjectTools& tools, ProgramKind kind) const override
    {
        return std::make_unique<CmakeSyntax>(tools, kind);
    }

    [[nodiscard]] QString missingTool(const Profile& profile) const override
    {
        const QString missing = BuildBackend::missingTool(profile);
        const bool canGenerate
            = profile.usesMsvc() || !findBuildTool("make").isEmpty() || !findBuildTool("ninja").isEmpty();
        return missing.isEmpty() && !canGenerate ? "make" : missing;
    }

    [[nodiscard]] Command command(const BuildContext& build, const QStringList& arguments) const override
    {
        Command cmake = BuildBackend::command(build, arguments);
        cmake.encoding = QStringConverter::Utf8;
        if (build.profile.usesMsvc())
            cmake.environment << EnvironmentChange{
                "CUDAFLAGS", QStringList(flagsForMsvc.begin(), flagsForMsvc.end()).join(' ')};
        return cmake;
    }

    [[nodiscard]] QString buildFolder(const BuildContext& build) const override
    {
        return build.project.manifest ? BuildBackend::buildFolder(build) : outOfSourceFolder(build);
    }

    [[nodiscard]] QList<Command> prepare(const BuildContext& build) const override
    {
        const QString type = nameOf(build.profile.type);
        const QString folder = QDir(build.project.path).relativeFilePath(buildFolder(build));
        QStringList configure{"--preset", type};
        QStringList compile{"--build", "--preset", type};
        if (!build.project.manifest) {
            configure = QStringList{"-S", ".", "-B", folder} << definitionsFor(build);
            compile = QStringList{"--build", folder};
            if (!build.choices.goal.isEmpty())
                compile << "--target" << build.choices.goal;
        } else if (lacksType(build, "CMakePresets.json")) {
            // emulator.cmake passes --emu-${EMULATE}, so a list there adds further flags.
            configure = QStringList{"--preset", build.profile.type == BuildType::EmuDebug ? type : "emu-release", "-B",
                folder, "-DEMULATE=" + emulatorFlags(build).join(';').section("--emu-", 1)};
            compile = QStringList{"--build", folder};
        } else if (build.profile.usesMsvc()) { // the one whose environment is set up, and the only one that nvcc takes
            configure << "-DCMAKE_CXX_COMPILER=" + build.profile.hostCompiler;
        }
        compile << "--parallel" << parallelJobs();

        if (!isConfigured(build))
            forgetConfiguration(buildFolder(build));
        else if (build.project.manifest && isUpToDate(build))
            return {command(build, compile)};
        requestCodeModel(buildFolder(build));
        return {command(build, configure), command(build, compile)};
    }

    [[nodiscard]] QList<QStringList> portableCommands(const BuildContext& build) const override
    {
        const Profile& profile = build.profile;
        const QString folder = "build/" + nameOf(profile.type);
        QStringList configure{"cmake", "--preset", nameOf(profile.type)};
        if (!build.project.manifest)
            configure = QStringList{"cmake", "-S", ".", "-B", folder,
                "-DCMAKE_BUILD_TYPE=" + configurationFor(profile.type), "-DCMAKE_CUDA_ARCHITECTURES=@architectures@",
                "-DCMAKE_CUDA_FLAGS="
                    + joinForShell(buildTypeFlags(profile.type) + optionFlags(profile), Shell::Posix)};
        return {configure, {"cmake", "--build", folder, "--parallel", "2"}};
    }

    void forgetConfiguration(const QString& folder) const override
    {
        if (!QFile::remove(folder + "/CMakeCache.txt"))
            return;
        QFile::remove(folder + "/cmake_install.cmake");
        QDir(folder + "/CMakeFiles").removeRecursively();
    }

    // Ninja rebuilds any object that is not in its log. CXXFLAGS, CXX and the like reach CMake past the Profile.
    [[nodiscard]] std::optional<ObjectLayout> objectLayout(const BuildContext& build) const override
    {
        const QString folder = buildFolder(build);
        const auto entry = [&](const char* name) { return cmakeCacheEntry(folder, name); };
        const QFileInfo compiler(entry("CMAKE_CXX_COMPILER"));
        const bool usesDefaultGcc = QStringList{"c++", "g++"}.contains(compiler.fileName())
            && !compiler.canonicalFilePath().contains("clang") && entry("CMAKE_CUDA_HOST_COMPILER").isEmpty();
        if (entry("CMAKE_GENERATOR") != "Unix Makefiles" || !entry("CMAKE_CXX_FLAGS").isEmpty()
            || !entry("CMAKE_CUDA_FLAGS").isEmpty() || (build.profile.hostCompiler.isEmpty() && !usesDefaultGcc))
            return std::nullopt;
        return ObjectLayout{folder, "CMakeFiles/" + build.project.manifest.value().program + ".dir"};
    }

private:
    [[nodiscard]] QStringList reportedPrograms(const BuildContext& build, const QString& /*output*/) const override
    {
        const QDir folder(buildFolder(build));
        QStringList paths;
        try {
            for (const QJsonObject& target : codeModelTargets(folder.path()))
                if (target["type"] == "EXECUTABLE")
                    paths << folder.filePath(target["artifacts"][0]["path"].toString());
        } catch (const InputError&) { // an IDE may be configuring the folder just now
            return {};
        }
        return paths;
    }

    // The Profile as CMake's variables, for a project that Warpdesk did not make.
    [[nodiscard]] static QStringList definitionsFor(const BuildContext& build)
    {
        const Profile& profile = build.profile;
        const auto architectures = json::read<QStringList>(json::write(profile.targets));
        QStringList flags = buildTypeFlags(profile.type) + optionFlags(profile);
        if (profile.usesMsvc()) // these replace CMake's own
            flags << QStringList(flagsForMsvc.begin(), flagsForMsvc.end()) << "-Xcompiler=/EHsc";

        QStringList definitions{"-DCMAKE_BUILD_TYPE=" + configurationFor(profile.type)};
        if (!build.choices.isTrial)
            definitions << "-DCMAKE_CUDA_COMPILER=" + spelledForNvcc(profile.nvcc)
                        << "-DCMAKE_CUDA_ARCHITECTURES=" + architectures.join(';')
                        << "-DCMAKE_CUDA_FLAGS=" + joinForShell(flags);
        if (!profile.hostCompiler.isEmpty())
            definitions << "-DCMAKE_CXX_COMPILER=" + profile.hostCompiler;
        // CMake would pass cl.exe on in its 8.3 form, which nvcc takes for another than the one on PATH.
        if (!profile.hostCompiler.isEmpty() && !profile.usesMsvc())
            definitions << "-DCMAKE_CUDA_HOST_COMPILER=" + profile.hostCompiler;
        return definitions << variables(build, "-D");
    }

    [[nodiscard]] static QString configurationFor(BuildType type)
    {
        switch (type) {
        case BuildType::Release:
        case BuildType::EmuRelease:
        case BuildType::EmuChecked:
            return "Release";
        case BuildType::Profile:
            return "RelWithDebInfo";
        case BuildType::Debug:
        case BuildType::EmuDebug:
            return "Debug";
        }
        return {};
    }

    // Completely, and for this very folder: a project may have been moved or copied.
    [[nodiscard]] bool isConfigured(const BuildContext& build) const
    {
        const QString folder = buildFolder(build);
        return QFile::exists(folder + "/cmake_install.cmake")
            && QFileInfo(cmakeCacheEntry(folder, "CMAKE_HOME_DIRECTORY")).canonicalFilePath() == build.project.path;
    }

    // CMake misses a change in the presets. It would see one in the settings, but only after the cached harness has
    // been put in place, which it would then compile again.
    [[nodiscard]] bool isUpToDate(const BuildContext& build) const
    {
        const QDateTime configured = QFileInfo(buildFolder(build) + "/CMakeFiles/cmake.check_cache").lastModified();
        const auto isOlder
            = [&](const char* name) { return QFileInfo(build.project.path + '/' + name).lastModified() <= configured; };
        return isOlder("CMakePresets.json") && isOlder("settings.cmake") && hasCodeModel(buildFolder(build));
    }
};

} // namespace

const BuildBackend& cmakeBackend()
{
    static const CmakeBackend backend;
    return backend;
}

} // namespace warpdesk
