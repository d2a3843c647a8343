#pragma once

#include "core/base/command.h"
#include "core/machine/machine.h"
#include "core/profile/target.h"

namespace warpdesk {

enum class BuildType { Release, Profile, Debug, EmuRelease, EmuChecked, EmuDebug };
constexpr auto namesOf(BuildType /*tag*/)
{
    using enum BuildType;
    return enumNames<BuildType>({{Release, "release"}, {Profile, "profile"}, {Debug, "debug"},
        {EmuRelease, "emu-release"}, {EmuChecked, "emu-checked"}, {EmuDebug, "emu-debug"}});
}

[[nodiscard]] constexpr bool isEmulated(BuildType type)
{
    return type == BuildType::EmuRelease || type == BuildType::EmuChecked || type == BuildType::EmuDebug;
}

enum class CppStandard { Cpp17, Cpp20 };
constexpr auto namesOf(CppStandard /*tag*/)
{
    using enum CppStandard;
    return enumNames<CppStandard>({{Cpp17, "17"}, {Cpp20, "20"}});
}

enum class RuntimeLinkage { Static, Shared };
constexpr auto namesOf(RuntimeLinkage /*tag*/)
{
    using enum RuntimeLinkage;
    return enumNames<RuntimeLinkage>({{Static, "static"}, {Shared, "shared"}});
}

// A library of the toolkit that a program can be linked with.
enum class CudaLibrary { Cublas, Cufft, Curand, Cusparse };
constexpr auto namesOf(CudaLibrary /*tag*/)
{
    using enum CudaLibrary;
    return enumNames<CudaLibrary>({{Cublas, "cublas"}, {Cufft, "cufft"}, {Curand, "curand"}, {Cusparse, "cusparse"}});
}

inline constexpr int smallestRegisterCap = 16;
inline constexpr int largestRegisterCap = 255;

struct Profile {
    QString nvcc; // empty for Built-in, which compiles nothing and so ignores the rest; the emulator needs none
    QString hostCompiler; // empty for the best that the toolkit accepts
    QList<Target> targets; // empty to follow the detected GPUs; for the emulator, the card that it behaves as
    BuildType type = BuildType::Release;
    CppStandard standard = CppStandard::Cpp17;
    bool fastMath = false;
    bool relocatableDeviceCode = false;
    std::optional<int> registerCap;
    RuntimeLinkage runtime = RuntimeLinkage::Static;
    QStringList extraFlags;
    QList<CudaLibrary> libraries;
    bool estimates = false; // EmuRelease, with the code that estimates a card's times. It is never the user's choice

    [[nodiscard]] static Profile ofType(BuildType type);

    // This Profile's options for the emulator, in a build that estimates.
    [[nodiscard]] Profile estimating() const;
    // The name of its type, or "emu-estimate".
    [[nodiscard]] QString buildName() const;

    [[nodiscard]] bool isEmulated() const { return warpdesk::isEmulated(type); }
    // Whether the lessons that were built with the app serve, so that nothing is compiled.
    [[nodiscard]] bool isBuiltIn() const;
    [[nodiscard]] bool usesMsvc() const;
    bool operator==(const Profile&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("nvcc", self.nvcc);
        field("hostCompiler", self.hostCompiler);
        field("architectures", self.targets);
        field("type", self.type);
        field("standard", self.standard);
        field("fastMath", self.fastMath);
        field("relocatableDeviceCode", self.relocatableDeviceCode);
        field("registerCap", self.registerCap);
        field("runtime", self.runtime);
        field("extraFlags", self.extraFlags);
        field("libraries", self.libraries, json::WhenSet{});
        field("estimates", self.estimates, json::WhenSet{});
    }
};

// A change to what the sources themselves depend on, which a project's Profiles for the GPU and the emulator both take.
struct SourceOptions {
    std::optional<CppStandard> standard;
    std::optional<bool> relocatableDeviceCode;
    std::optional<QStringList> extraFlags;

    [[nodiscard]] static SourceOptions changedBetween(const Profile& before, const Profile& after);
    void applyTo(Profile& profile) const;
};

[[nodiscard]] QList<Target> detectedTargets(const Toolkit& toolkit, const QList<Gpu>& gpus);
// Tells whether Built-in means building with the best pair. It does on Windows, where the lessons come without GPU code
// since only MSVC can host nvcc, if there is such a pair and a GPU to use it for.
[[nodiscard]] bool buildsLessonsOnFirstUse(const Machine& machine);
// Returns the Profile that takes effect on this machine: the architectures filled in, and a host compiler where nvcc's
// own choice will not do. Built-in keeps no options, and the emulator only those that mean something on a CPU.
[[nodiscard]] Profile resolveProfile(Profile profile, const Machine& machine);
// Whether the Profile asks more of the emulator than Windows has, which is the built-in lessons as EmuRelease.
[[nodiscard]] bool needsWsl(const Profile& profile, const Machine& machine);
// Returns the Profile's compiler: nvcc, or the emulator's stand-in for it.
[[nodiscard]] QString compilerOf(const Profile& profile);
// Returns the flags for compiling and linking with a Profile's compiler. This is the one place where a Profile becomes
// flags.
[[nodiscard]] QStringList nvccFlags(const Profile& resolved);
// Makes a command of the Profile's compiler, its flags and `arguments`, in the environment that the compiler needs.
[[nodiscard]] Command compileCommand(const Profile& resolved, const QStringList& arguments);
// Returns the part of nvccFlags that the build type decides, for a build file that keeps it apart from optionFlags.
[[nodiscard]] QStringList buildTypeFlags(BuildType type);
[[nodiscard]] QStringList optionFlags(const Profile& resolved);
// A flag that names a file or a folder, such as "-Iinclude" or "extra.o", in its two parts.
struct PathFlag {
    QString option;
    QString path;
};
[[nodiscard]] std::optional<PathFlag> asPathFlag(const QString& flag);
// Returns the linker flags that give a program the toolkit's library folder. nvcc sets no rpath, so the program would
// load some other toolkit's shared runtime, or none.
[[nodiscard]] QStringList runtimePathFlags(const Profile& profile, const Toolkit& toolkit);
[[nodiscard]] QStringList runtimePathFlags(const Profile& profile, const Machine& machine);

// Returns the variables through which a program finds the toolkit's DLLs and Warpdesk's FFTW on Windows, which has no
// rpath.
[[nodiscard]] QList<EnvironmentChange> runtimeVariables(const Profile& resolved);

[[nodiscard]] QString buildTypeLabel(BuildType type);

[[nodiscard]] QByteArray storeProfile(const Profile& profile);
// Reads what storeProfile wrote. Throws InputError.
[[nodiscard]] Profile restoreProfile(const QByteArray& stored);

} // namespace warpdesk
