#include "app/profile_options.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"

namespace warpdesk {
namespace {

struct Option {
    QString name;
    QString description;
    QString valueName = {};
};

QList<Option> profileOptions()
{
    return {
        {"toolkit", Tr::tr("Rebuild with this toolkit. The options below imply the first one found."), "DIR"},
        {"host-compiler", Tr::tr("The compiler for the CPU code."), "PATH"},
        {"arch", Tr::tr("Architectures, such as 86,90, sm_90a, 90-real or compute_80. Default: the detected GPUs."),
            "LIST"},
        {"type", Tr::tr("release, profile or debug."), "TYPE"},
        {"std", Tr::tr("The C++ standard: 17 or 20."), "N"},
        {"fast-math", Tr::tr("Use quicker, less exact maths on the GPU.")},
        {"rdc", Tr::tr("Build relocatable device code.")},
        {"max-registers", Tr::tr("Cap the registers of each thread."), "N"},
        {"runtime", Tr::tr("Link the static or the shared CUDA runtime."), "KIND"},
        {"flags", Tr::tr("Extra flags for nvcc."), "FLAGS"},
    };
}

Profile readOptions(const CommandLine& line)
{
    Profile profile;
    if (line.has("toolkit"))
        profile.nvcc = inspectToolkit(LocalSystem(), line.value("toolkit")).nvcc;
    if (line.has("host-compiler"))
        profile.hostCompiler = inspectHostCompiler(LocalSystem(), line.value("host-compiler")).path;
    if (line.joinedValues("arch") != "native")
        profile.targets = parseTargets(line.joinedValues("arch"));
    if (line.has("type"))
        profile.type = parseName<BuildType>(line.value("type"));
    if (line.has("std"))
        profile.standard = parseName<CppStandard>(line.value("std").remove("c++", Qt::CaseInsensitive));
    if (line.has("runtime"))
        profile.runtime = parseName<RuntimeLinkage>(line.value("runtime"));
    profile.fastMath = line.has("fast-math");
    profile.relocatableDeviceCode = line.has("rdc");
    profile.registerCap = line.number("max-registers", smallestRegisterCap, largestRegisterCap);
    profile.extraFlags = splitWords(line.joinedValues("flags"));
    return profile;
}

} // namespace

void addProfileOptions(CommandLine& line)
{
    for (const Option& option : profileOptions())
        line.addOption(option.name, option.description, option.valueName);
}

ChosenProfile chooseProfile(const CommandLine& line)
{
    Profile profile = readOptions(line);
    const Machine machine = discoverMachine(LocalSystem(), {profile.nvcc});
    const bool rebuilds
        = std::ranges::any_of(profileOptions(), [&](const Option& option) { return line.has(option.name); });
    if (rebuilds && profile.isBuiltIn()) {
        if (machine.toolkits.isEmpty())
            throw InputError(
                Tr::tr("Those options rebuild the lesson, and no CUDA toolkit was found. Name one with --toolkit, "
                       "or leave them out to run the built-in lessons."));
        profile.nvcc = machine.toolkits.first().nvcc;
    }
    return {machine, profile};
}

} // namespace warpdesk
