#include "app/requests.h"

#include "app/place_options.h"
#include "app/profile_options.h"
#include "app/run_flags.h"
#include "app/run_output.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/project_tools.h"
#include "core/work/data_files.h"

namespace warpdesk {
namespace {

Wishes wishesOfBuild(const CommandLine& line, const Profiles& stored)
{
    Wishes wishes;
    if (const std::optional<BuildType> type = readType(line))
        wishes.chooseType(*type);
    wishes.profiles = readProfiles(line, stored);
    wishes.namesBuildOptions = hasProfileOption(line);
    wishes.namesGpuOptions = asksForGpu(line);
    return wishes;
}

// A card is the emulator's, so it decides the side.
void readCard(const CommandLine& line, Wishes& wishes)
{
    if (!line.has("card"))
        return;
    line.forbidWith("card", {"device"});
    if (wishes.side == Side::Hardware)
        throw InputError(Tr::tr("--card runs the kernels on the CPU emulator, and --type %1 is for a real GPU. Leave "
                                "one of them out.")
                             .arg(nameOf(*wishes.gpuType)));
    wishes.card = loadCard(line.value("card"));
    wishes.side = Side::Emulator;
}

void requireCardSupport(const Wishes& wishes, const Place& place)
{
    if (wishes.card && !place.hasEmulatorCompiler())
        throw InputError(Tr::tr("--card needs Linux. On Windows, add --on wsl."));
}

Wishes wishesOfRun(const CommandLine& line, const Profiles& stored)
{
    Wishes wishes = wishesOfBuild(line, stored);
    wishes.input = {{}, {}, line.joinedValues("sizes"), line.joinedValues("blocks")};
    wishes.options = readRunFlags(line);
    wishes.shown = RunOutput::choiceIn(line);
    wishes.device = line.number("device", 0, 1023);
    wishes.cpuOnly = line.has("cpu-only");
    wishes.namesHardware = wishes.device || wishes.cpuOnly;
    line.forbidWith("card", {"cpu-only"});
    readCard(line, wishes);
    return wishes;
}

// `type` is the one that the options for hardware must go with, if any.
void refuseClashingOptions(const CommandLine& line, const Wishes& wishes, std::optional<BuildType> type)
{
    line.forbidWith("gpu-only", {"cpu-only"});
    if (wishes.options.verifyOnly && line.has("plot"))
        throw InputError(Tr::tr("--verify-only times nothing, so there would be nothing for --plot to draw."));
    line.forbidWith("count-accesses", {"plot", "view", "csv", "samples"});
    if (wishes.options.countsAccesses) {
        type = BuildType::EmuDebug;
        if (line.has("type") && type != readType(line))
            throw InputError(Tr::tr("Only the type emu-debug counts accesses. Leave --type out."));
    }
    for (const char* option : {"device", "cpu-only"})
        if (type && isEmulated(*type) && line.has(option))
            throw InputError(Tr::tr("--%1 does not go with the CPU emulator (%2).").arg(option, nameOf(*type)));
}

void readDeviceAndTimeout(const CommandLine& line, Wishes& wishes)
{
    wishes.device = line.number("device", 0, 1023);
    if (const std::optional<int> seconds = line.number("timeout", 1, 86'400))
        wishes.options.timeout = std::chrono::seconds(*seconds);
}

void readChannels(const CommandLine& line, bool isPlainProgram, ProgramChannels& channels)
{
    channels.arguments = line.operands().mid(1);
    channels.sharesTerminal = isPlainProgram && !line.has("json");
    if (line.has("input"))
        channels.inputBytes = readInput(line.value("input"), largestFileBytes);
}

Wishes wishesForProject(const CommandLine& line, const Project& project, Task task)
{
    const Profiles stored = project.manifest && !line.has("fresh-profile") ? project.manifest->asked : Profiles();
    if (task == Task::Build)
        return wishesOfBuild(line, stored);
    Wishes wishes = wishesOfRun(line, stored);
    requireUsable(wishes.input);
    refuseClashingOptions(line, wishes, std::nullopt);
    requireFittingDataFiles(project);
    readChannels(line, project.kind() != ProgramKind::Bench, wishes.channels);
    return wishes;
}

// Another machine has its own tools: those that the options name there, or else its best.
void useToolsOf(const Place& place, BuildType type, Wishes& wishes)
{
    if (!place.remote)
        return;
    Profiles there;
    there.gpu.nvcc = place.tools.toolkit;
    (isEmulated(type) ? there.emulator : there.gpu).hostCompiler = place.tools.hostCompiler;
    wishes.profiles = wishes.profiles.withToolsOf(there);
}

PlacedRequest placeWishes(
    const CommandLine& line, const Project& project, Wishes wishes, Task task, const PlaceFinder& find)
{
    const Place place = find(wishes.profiles);
    requireCardSupport(wishes, place);
    useToolsOf(place, placeProject(place, wishes, project, task).type, wishes);
    if (line.has("arch") || line.has("toolkit"))
        requireAcceptedTargets(chooseTools(wishes.profiles, project.kind(), place.machine));
    requireGpu(wishes.device, place.machine);
    return {projectRequest(place, wishes, project, task), place};
}

} // namespace

void addCardOption(CommandLine& line)
{
    QStringList ids;
    for (const Card& card : shippedCards())
        ids << card.id;
    line.addOption("card",
        Tr::tr("Use the CPU emulator, and estimate the times of this card: %1, or a card's file. Default with no GPU: "
               "%2.")
            .arg(ids.join(", "), defaultCard().id),
        "NAME|FILE");
}

void addRunOptions(CommandLine& line)
{
    line.addOperand("LESSON|PROJECT|FILE.cu",
        Tr::tr("One of “warpdesk lessons”, a project's folder or build file, or a .cu file."));
    line.addRest("ARGUMENTS", Tr::tr("For your own program."));
    line.addOption("input", Tr::tr("Your program's standard input."), "FILE");
    line.addOption("check",
        Tr::tr("Look for faults in your program: with compute-sanitizer on a GPU, and otherwise as EmuDebug."));
    line.addOption("sizes", Tr::tr("Such as 50000,1M,2^28, or the doubling range 1k..1M."), "LIST");
    line.addOption(
        "blocks", Tr::tr("Threads per block. Give several values to compare block sizes at one problem size."), "LIST");
    line.addOption(
        "device", Tr::tr("The GPU's number in “warpdesk devices”. Default: 0, or with no GPU the CPU emulator."), "N");
    line.addOption("cpu-only", Tr::tr("Leave the GPU series out."));
    addCardOption(line);
    addRunFlags(line);
    line.addOption("recorded", Tr::tr("Measure nothing, and give the Run recorded on an H100."));
    line.addOption(
        "notebook", Tr::tr("Run nothing here, and save a notebook that does it on Colab's GPU."), "FILE.ipynb");
    RunOutput::addOptions(line);
    addPlaceOptions(line);
    addProfileOptions(line);
    addFreshProfileOption(line);
}

PlacedRequest lessonRequestFrom(const CommandLine& line, const Lesson& lesson, const PlaceFinder& find)
{
    Wishes wishes = wishesOfRun(line, {});
    std::ignore = makeSweep(lesson, wishes.input.sizes, wishes.input.blockSizes); // before any wait for a machine
    refuseClashingOptions(line, wishes, readType(line));
    const Place place = find(wishes.profiles);
    requireCardSupport(wishes, place);
    useToolsOf(place, readType(line).value_or(wishes.card ? BuildType::EmuRelease : BuildType::Release), wishes);
    if (Profile& emulator = wishes.profiles.emulator; emulator.hostCompiler.isEmpty()) // a lesson has only one side
        emulator.hostCompiler = wishes.profiles.gpu.hostCompiler;
    const WorkRequest request = lessonRequest(place, wishes, lesson);
    requireGpu(wishes.device, place.machine);
    return {request, place};
}

PlacedRequest projectRequestFrom(const CommandLine& line, Task task, const PlaceFinder& find)
{
    const Project project = openProject(line.operand(0));
    Wishes wishes = wishesForProject(line, project, task);
    if (task == Task::Build && !changesProfiles(line))
        if (const std::optional<WorkRequest> rebuild = rebuildRequest(wishes, project))
            return {*rebuild, {}};
    return placeWishes(line, project, wishes, task, find);
}

PlacedRequest tuningRequestFrom(const CommandLine& line, const Project& project, const PlaceFinder& find)
{
    Wishes wishes = wishesForProject(line, project, Task::Build); // `tune` has few of the options of `run`
    readDeviceAndTimeout(line, wishes);
    wishes.namesHardware = wishes.device.has_value();
    return placeWishes(line, project, wishes, Task::Run, find);
}

PlacedRequest traceRequestFrom(const CommandLine& line, const TraceSubject& subject, const PlaceFinder& find)
{
    const auto* project = std::get_if<Project>(&subject);
    Wishes wishes = project != nullptr ? wishesForProject(line, *project, Task::Build) : wishesOfBuild(line, {});
    if (wishes.emulatedType.value_or(BuildType::EmuRelease) != BuildType::EmuRelease)
        throw InputError(
            Tr::tr("A Trace's --type is release, profile or debug on a GPU, or emu-release to estimate it. "
                   "To look for faults, use “warpdesk run”."));
    if (wishes.side == Side::Emulator)
        line.forbidWith("type", {"device"});
    readCard(line, wishes);
    readDeviceAndTimeout(line, wishes);
    wishes.input.sizes = line.value("size");
    requireUsable(wishes.input);
    readChannels(line, project == nullptr || project->kind() != ProgramKind::Bench, wishes.channels);
    if (project != nullptr)
        return placeWishes(line, *project, wishes, Task::Trace, find);
    const Place place = find(wishes.profiles);
    requireGpu(wishes.device, place.machine);
    if (const auto* program = std::get_if<ExistingProgram>(&subject))
        return {traceRequest(place, wishes, *program), place};
    requireCardSupport(wishes, place);
    useToolsOf(place, estimatesTrace(place, wishes) ? BuildType::EmuRelease : BuildType::Release, wishes);
    return {traceRequest(place, wishes, std::get<Lesson>(subject)), place};
}

std::pair<ReplayRequest, Place> replayRequestFrom(
    const CommandLine& line, const Lesson* lesson, const ReplayChoice& choice, const PlaceFinder& find)
{
    const BuildType type = readType(line).value_or(BuildType::EmuChecked);
    if (type != BuildType::EmuChecked && type != BuildType::EmuDebug)
        throw InputError(Tr::tr("A replay needs the emulator's checks, so its --type is emu-checked or emu-debug."));
    if (lesson != nullptr)
        line.forbidRest();
    const Project project = lesson != nullptr ? Project() : openProject(line.operand(0));
    Wishes wishes = lesson != nullptr ? wishesOfBuild(line, {}) : wishesForProject(line, project, Task::Build);
    wishes.input = {{}, {}, line.joinedValues("sizes"), line.joinedValues("blocks")};
    if (const std::optional<int> seconds = line.number("timeout", 1, 86'400))
        wishes.options.timeout = std::chrono::seconds(*seconds);
    readChannels(line, false, wishes.channels);
    const Place place = find(wishes.profiles);
    useToolsOf(place, type, wishes);
    return {lesson != nullptr ? replayRequest(place, wishes, *lesson, choice)
                              : replayRequest(place, wishes, project, choice),
        place};
}

WorkRequest notebookRequestFrom(const CommandLine& line, const Lesson* lesson)
{
    line.allowOnlyWith("notebook",
        {"json", "input", "sizes", "blocks", "device", "samples", "gpu-only", "no-budget", "timeout", "type", "std",
            "fast-math", "rdc", "max-registers", "runtime", "link", "flags", "fresh-profile"});
    if (isEmulated(readType(line).value_or(BuildType::Release)))
        throw InputError(Tr::tr("A notebook runs on a GPU, so its --type is release, profile or debug."));
    if (lesson != nullptr)
        return notebookRequest(wishesOfRun(line, {}), *lesson);
    const Project project = openProject(line.operand(0));
    return notebookRequest(wishesForProject(line, project, Task::Run), project);
}

} // namespace warpdesk
