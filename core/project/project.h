#pragma once

#include "core/profile/profile.h"

namespace warpdesk {

enum class ProgramKind {
    Program,
    Bench, // on the harness, so that it gives a Run
    Driver, // loads a fatbin through the driver, which the emulator cannot stand in for
};
constexpr auto namesOf(ProgramKind /*tag*/)
{
    using enum ProgramKind;
    return enumNames<ProgramKind>({{Program, "program"}, {Bench, "bench"}, {Driver, "driver"}});
}

// Each has a BuildBackend.
enum class BuildSystem {
    Cmake,
    Make,
    VisualStudio,
    Qmake, // only in projects that exist already
};
constexpr auto namesOf(BuildSystem /*tag*/)
{
    using enum BuildSystem;
    return enumNames<BuildSystem>({{Cmake, "cmake"}, {Make, "make"}, {VisualStudio, "vs"}, {Qmake, "qmake"}});
}

// Whether a project that Warpdesk makes has the Emu types.
[[nodiscard]] bool hasEmulatedBuild(ProgramKind kind, BuildSystem system);

// A project's two Profiles, one for the GPU's build types and one for the emulator's. Their `type` fields are ignored.
struct Profiles {
    Profile gpu;
    Profile emulator = Profile::ofType(BuildType::EmuRelease);

    [[nodiscard]] Profile forType(BuildType type) const;
    // The emulator behaves as its own card, or else as the ones that are named for the GPU.
    [[nodiscard]] QList<Target> emulatedTargets() const
    {
        return (emulator.targets.isEmpty() ? gpu : emulator).targets;
    }
    // These Profiles with their types reset, which is how they are stored and compared.
    [[nodiscard]] Profiles withPlainTypes() const
    {
        return {forType(BuildType::Release), forType(BuildType::EmuRelease)};
    }
    // These options with the toolkit and the compilers of `other`. Options travel, but tools belong to one machine.
    [[nodiscard]] Profiles withToolsOf(const Profiles& other) const;
    bool operator==(const Profiles&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("gpu", self.gpu);
        field("emulator", self.emulator);
    }
};

// A line of a build file that follows the Profile.
struct Setting {
    QString file;
    QString pattern; // with its blanks
    QString line; // as Warpdesk last wrote it

    bool operator==(const Setting&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.file);
        field("pattern", self.pattern);
        field("line", self.line);
    }
};

// The contents of warpdesk.json, in a project that Warpdesk made. No build needs it.
struct Manifest {
    QString program;
    ProgramKind kind = ProgramKind::Program;
    BuildSystem system = {};
    std::optional<BuildType> defaultType;
    Profiles asked;
    Profiles resolved;
    QString emulator;
    QList<Setting> settings;
    QString starter = {}; // of an exercise: the file that the student works in

    bool operator==(const Manifest&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("program", self.program);
        field("kind", self.kind);
        field("system", self.system);
        field("defaultType", self.defaultType);
        field("asked", self.asked);
        field("resolved", self.resolved);
        field("emulator", self.emulator);
        field("settings", self.settings);
        field("starter", self.starter, json::WhenSet{});
    }
};

inline constexpr const char* manifestName = "warpdesk.json";

[[nodiscard]] QByteArray storeManifest(const Manifest& manifest);
// Throws InputError.
[[nodiscard]] Manifest restoreManifest(const QByteArray& stored);

// A folder with a build system, or a single .cu file: something to edit, build and run.
struct Project {
    QString path; // absolute: its folder, or its one .cu file
    std::optional<BuildSystem> system = {}; // none for a single file
    std::optional<Manifest> manifest = {}; // none unless Warpdesk made it

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString folder() const;
    [[nodiscard]] ProgramKind kind() const { return manifest ? manifest->kind : ProgramKind::Program; }
    [[nodiscard]] bool canBeEmulated() const;
    // The full path of a file as a tool named it, if need be by its name alone. Empty if there is none.
    [[nodiscard]] QString locate(const QString& file) const;
    // A .cu file with a kernel in it, if there is one. Empty if there is no file at all.
    [[nodiscard]] QString mainFile() const;
    // The file to show first: an exercise's starter, or else a source with a kernel in it.
    [[nodiscard]] QString firstFile() const;
};

// The build systems that a folder or a build file may belong to, the likeliest first.
[[nodiscard]] QList<BuildSystem> systemsOf(const QString& path);

// The canonical path of a folder, or of a file's folder. Throws InputError if there is nothing at `path`.
[[nodiscard]] QString projectFolderOf(const QString& path);
// Opens a project. `path` is a folder, its build file, or a .cu file; one in a folder that Warpdesk made stands for
// that project. Throws InputError.
[[nodiscard]] Project openProject(const QString& path);
// Whether the path names a folder or a build file, rather than a source file.
[[nodiscard]] bool namesProject(const QString& path);
// Throws InputError if the tools would misread the folder's path.
void requireBuildablePath(const QString& folder, BuildSystem system);

} // namespace warpdesk
