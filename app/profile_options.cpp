#include "app/profile_options.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/machine/tool_discovery.h"
#include "core/profile/libraries.h"

namespace warpdesk {
namespace {

enum class Serves {
    Gpu,
    GpuIfUsed, // the emulator ignores it, and may still stand in
    GpuOrOwnCode, // the emulator follows it too, but not for the lessons
    Both,
};

struct Option {
    QString name;
    Serves serves;
    QString description;
    QString valueName = {};
};

QList<Option> profileOptions()
{
    return {
        {"type", Serves::Both,
            Tr::tr("release, profile or debug for a GPU; emu-checked, emu-release or emu-debug for the CPU emulator."),
            "TYPE"},
        {"toolkit", Serves::Gpu, Tr::tr("Build with this toolkit. Default: the best that suits this machine."), "DIR"},
        {"host-compiler", Serves::Both, Tr::tr("The compiler for the CPU code, and for emulated kernels."), "PATH"},
        {"arch", Serves::GpuOrOwnCode,
            Tr::tr("Architectures, such as 86,90, sm_90a, 90-real or compute_80. Default: the detected GPUs."), "LIST"},
        {"std", Serves::Both, Tr::tr("The C++ standard: 17 or 20."), "N"},
        {"fast-math", Serves::Gpu, Tr::tr("Use quicker, less exact maths on the GPU.")},
        {"rdc", Serves::Both, Tr::tr("Build relocatable device code.")},
        {"max-registers", Serves::Gpu, Tr::tr("Cap the registers of each thread."), "N"},
        {"runtime", Serves::Gpu, Tr::tr("Link the static or the shared CUDA runtime."), "KIND"},
        {"link", Serves::GpuIfUsed,
            Tr::tr("Link these libraries of the toolkit: %1, or none.").arg(allNames<CudaLibrary>().join(", ")),
            "LIST"},
        {"flags", Serves::Both, Tr::tr("Extra flags as nvcc takes them, such as \"-Iinclude -DN=64\"."), "FLAGS"},
    };
}

SourceOptions readSourceOptions(const CommandLine& line)
{
    SourceOptions options;
    if (line.has("std"))
        options.standard = parseName<CppStandard>(line.value("std").remove("c++", Qt::CaseInsensitive));
    if (line.has("rdc"))
        options.relocatableDeviceCode = true;
    if (line.has("flags"))
        options.extraFlags = splitWords(line.joinedValues("flags"));
    return options;
}

} // namespace

void addProfileOptions(CommandLine& line)
{
    for (const Option& option : profileOptions())
        line.addOption(option.name, option.description, option.valueName);
}

void addFreshProfileOption(CommandLine& line)
{
    line.addOption("fresh-profile", Tr::tr("Drop the Profile options that a project remembers."));
}

std::optional<BuildType> readType(const CommandLine& line)
{
    return line.has("type") ? std::optional(parseName<BuildType>(line.value("type"))) : std::nullopt;
}

Profile readProfile(const CommandLine& line, Profile profile)
{
    const bool isHere = !line.wasGiven("on"); // or else the agent finds them there
    if (line.has("toolkit") && isHere)
        profile.nvcc = inspectToolkit(LocalSystem(), line.value("toolkit")).nvcc;
    if (line.has("host-compiler") && isHere)
        profile.hostCompiler = inspectHostCompiler(LocalSystem(), line.value("host-compiler")).path;
    if (line.has("arch"))
        profile.targets
            = line.joinedValues("arch") == "native" ? QList<Target>() : parseTargets(line.joinedValues("arch"));
    profile.type = readType(line).value_or(profile.type);
    if (line.has("runtime"))
        profile.runtime = parseName<RuntimeLinkage>(line.value("runtime"));
    profile.fastMath |= line.has("fast-math");
    if (line.has("max-registers"))
        profile.registerCap = line.number("max-registers", smallestRegisterCap, largestRegisterCap);
    if (line.has("link"))
        profile.libraries = parseLibraries(line.joinedValues("link"));
    readSourceOptions(line).applyTo(profile);
    return profile;
}

Profiles readProfiles(const CommandLine& line, Profiles profiles)
{
    const Profile read = readProfile(line, profiles.gpu);
    readSourceOptions(line).applyTo(profiles.emulator);
    if (line.has("arch"))
        profiles.emulator.targets.clear();
    const QString gpuCompiler = std::exchange(profiles.gpu, read).hostCompiler;
    if (read.isEmulated() && line.has("host-compiler"))
        profiles.emulator.hostCompiler = std::exchange(profiles.gpu.hostCompiler, gpuCompiler);
    profiles.gpu.type = BuildType::Release;
    return profiles;
}

bool changesProfiles(const CommandLine& line)
{
    return line.has("fresh-profile") || std::ranges::any_of(profileOptions(), [&](const Option& option) {
        return option.name != "type" && line.has(option.name);
    });
}

bool hasProfileOption(const CommandLine& line)
{
    return std::ranges::any_of(profileOptions(), [&](const Option& option) { return line.has(option.name); });
}

bool asksForGpu(const CommandLine& line)
{
    return std::ranges::any_of(profileOptions(), [&](const Option& option) {
        return (option.serves == Serves::Gpu || option.serves == Serves::GpuOrOwnCode) && line.has(option.name);
    });
}

QList<Finding> ignoredOptions(const CommandLine& line, const Profile& profile, Subject subject)
{
    QList<Finding> notes;
    for (const Option& option : profileOptions()) {
        const bool isFollowed
            = option.serves == Serves::Both || (option.serves == Serves::GpuOrOwnCode && subject == Subject::OwnCode);
        if (profile.isEmulated() && !isFollowed && line.has(option.name))
            notes << makeFinding(FindingId::OptionNotEmulated, {option.name});
    }
    return notes;
}

} // namespace warpdesk
