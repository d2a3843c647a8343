#include "core/workspace/policy.h"

#include "core/base/tr.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/profile/pairing.h"
#include "core/project/project_tools.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"

#include <bit>

namespace warpdesk {
namespace {

Placement onHardware(const Place& place, const Wishes& wishes)
{
    Placement placement{wishes.gpuType.value_or(BuildType::Release)};
    if (place.hasGpu() && !wishes.cpuOnly)
        placement.device = wishes.device.value_or(place.machine.gpus.first().index);
    return placement;
}

// The project's default type holds wherever the user has chosen nothing else.
Wishes withDefaultType(Wishes wishes, const Project& project)
{
    const std::optional<BuildType> type = project.manifest ? project.manifest->defaultType : std::nullopt;
    if (type && !wishes.side)
        wishes.chooseType((isEmulated(*type) ? wishes.emulatedType : wishes.gpuType).value_or(*type));
    else if (type && !isEmulated(*type))
        wishes.gpuType = wishes.gpuType.value_or(*type);
    return wishes;
}

bool needsEmulator(const Place& place, const Project& project, Task task)
{
    const bool canCompile = place.hasToolkit() || place.canBorrowToolkit;
    if (task == Task::Build) // which needs no GPU
        return project.canBeEmulated() && !canCompile && place.hasEmulatorCompiler();
    return project.canBeEmulated() && (!canCompile || !place.hasGpu());
}

WorkRequest requestAt(const Place& place, const Placement& placement, const Wishes& wishes)
{
    WorkRequest request;
    request.task = Task::Run;
    request.type = placement.type;
    request.machine = place.machine;
    request.device = placement.device;
    request.options = wishes.options;
    request.whyEmulated = placement.whyEmulated;
    request.shown = wishes.shown;
    return request;
}

// `recording` is the id of a recorded Run that could be shown instead.
void requireDrawableView(const WorkRequest& request, const QString& recording = {})
{
    const std::optional<View> view = request.shown.view;
    const QString why = view
        ? whyNotDrawn(*view, {request.type, request.device.has_value(), request.options, request.card.has_value()})
        : QString();
    if (why.isEmpty())
        return;
    if (request.device || !hasRecordedRun(recording))
        throw InputError(why);
    throw InputError(why + ' '
        + Tr::tr("To see it for an H100: warpdesk run %1 --recorded --view %2").arg(recording, nameOf(*view)));
}

void setLesson(
    WorkRequest& request, const Place& place, const Lesson& lesson, const Sweep& sweep, const Profile& profile)
{
    request.lesson = {lesson, sweep, place.builtIn.forType(request.type).path};
    Profiles& profiles = request.profiles.emplace();
    (profile.isEmulated() ? profiles.emulator : profiles.gpu) = profile;
}

// EmuDebug is for finding faults, and Windows has no program that estimates.
bool mayEstimateRun(const Place& place, const WorkRequest& request)
{
    return isEmulated(request.type) && request.type != BuildType::EmuDebug && !request.options.verifyOnly
        && place.hasEmulatorCompiler();
}

// Empty for the emulator's own architecture, so that the default card needs no build of its own.
QList<Target> targetsOfCard(const Card& card)
{
    const ComputeCapability capability{card.architecture / 10, card.architecture % 10};
    return capability == emulatedCapability ? QList<Target>() : QList{Target{{capability}, true, false}};
}

WorkRequest requestForAnyGpu(const Wishes& wishes)
{
    WorkRequest request
        = requestAt({}, {wishes.gpuType.value_or(BuildType::Release), wishes.device.value_or(0)}, wishes);
    Profile& profile = request.profiles.emplace().gpu = wishes.profiles.gpu;
    profile.nvcc = "nvcc";
    profile.hostCompiler.clear();
    profile.targets.clear();
    return request;
}

} // namespace

Placement placeLesson(const Place& place, const Wishes& wishes)
{
    if (wishes.options.countsAccesses)
        return {BuildType::EmuDebug};
    const BuildType emulatedType = wishes.emulatedType.value_or(BuildType::EmuRelease);
    if (wishes.side == Side::Emulator)
        return {emulatedType};
    const bool rebuilds = wishes.namesBuildOptions || !wishes.profiles.gpu.isBuiltIn();
    // If the user's own Profile does not suit the GPU, it is theirs to mend, and a Finding will say how.
    if (wishes.side || wishes.namesHardware || wishes.namesGpuOptions
        || (rebuilds && place.hasGpu() && place.hasToolkit()) || !place.hasEmulatedLessons())
        return onHardware(place, wishes);
    const std::optional<Finding> obstacle = diagnoseBuiltInCode(place.builtIn.gpu.deviceCode(), place.machine);
    return obstacle ? Placement{emulatedType, std::nullopt, obstacle} : onHardware(place, wishes);
}

Placement placeProject(const Place& place, const Wishes& asked, const Project& project, Task task)
{
    if (asked.options.countsAccesses)
        return {BuildType::EmuDebug};
    const Wishes wishes = withDefaultType(asked, project);
    if (task == Task::Trace) {
        const bool isEstimated = estimatesTrace(place, asked) && (asked.side || project.canBeEmulated());
        return isEstimated ? Placement{BuildType::EmuRelease} : onHardware(place, wishes);
    }
    const BuildType emulatedType
        = wishes.emulatedType.value_or(task == Task::Build ? BuildType::EmuDebug : BuildType::EmuChecked);
    if (wishes.side == Side::Emulator)
        return {emulatedType};
    if (!wishes.side && !wishes.namesHardware && needsEmulator(place, project, task))
        return {emulatedType, std::nullopt,
            atMost(Severity::Warning, diagnoseDriver(place.machine).value_or(makeFinding(FindingId::NvccNotFound)))};
    Placement placement = onHardware(place, wishes);
    if (task == Task::Build)
        placement.device.reset();
    return placement;
}

WorkRequest lessonRequest(const Place& place, const Wishes& wishes, const Lesson& chosen)
{
    const Placement placement = placeLesson(place, wishes);
    Profile profile = wishes.profiles.forType(placement.type);
    if (profile.isEmulated()) {
        profile.targets.clear(); // the lessons come built for one card
        profile = resolveProfile(profile, place.machine);
    } else if (wishes.namesBuildOptions && profile.isBuiltIn()) {
        if (!place.hasToolkit())
            throw InputError(
                Tr::tr("Those options rebuild the lesson, and no CUDA toolkit was found. Name one with "
                       "--toolkit, use --type emu-release, or leave them out to run the built-in lessons."));
        profile.nvcc = defaultToolkit(place.machine, profile);
    }
    const Lesson lesson = place.builtIn.versionOf(chosen, placement.type);
    const auto sweepOf = wishes.options.countsAccesses ? makeCountingSweep : makeSweep;
    WorkRequest request = requestAt(place, placement, wishes);
    setLesson(request, place, lesson, sweepOf(lesson, wishes.input.sizes, wishes.input.blockSizes), profile);
    if (mayEstimateRun(place, request))
        request.card = wishes.card.value_or(defaultCard());
    requireDrawableView(request, lesson.id);
    return request;
}

WorkRequest projectRequest(const Place& place, const Wishes& wishes, const Project& project, Task task)
{
    WorkRequest request = requestAt(place, placeProject(place, wishes, project, task), wishes);
    const bool isEstimatedTrace = task == Task::Trace && isEmulated(request.type);
    if (isEstimatedTrace
        || (task == Task::Run && project.kind() == ProgramKind::Bench && mayEstimateRun(place, request)))
        request.card = cardFor(wishes);
    if (wishes.card && isEmulated(request.type))
        request.cardTargets = targetsOfCard(*wishes.card);
    if (task == Task::Trace && !isEstimatedTrace && project.kind() != ProgramKind::Bench)
        request.device = wishes.device; // or else it may use them all
    requireDrawableView(request);
    request.project = project;
    request.task = task;
    request.profiles = wishes.profiles.withPlainTypes();
    request.input = wishes.input;
    request.channels = wishes.channels;
    request.buildsHere
        = place.needsBuildHere(project, request.type) && (task != Task::Trace || isEstimatedTrace || place.hasGpu());
    return request;
}

Card cardFor(const Wishes& wishes)
{
    if (wishes.card)
        return *wishes.card;
    const QList<Target> named = wishes.profiles.emulatedTargets() + targetsInFlags(wishes.profiles.emulator.extraFlags);
    if (named.isEmpty())
        return defaultCard();
    const int architecture = std::ranges::max(named, {}, &Target::architecture).architecture.capability.number();
    const auto alike = std::ranges::find(shippedCards(), architecture, &Card::architecture);
    return alike != shippedCards().end() ? *alike : defaultCard();
}

bool estimatesTrace(const Place& place, const Wishes& wishes)
{
    return wishes.side ? wishes.side == Side::Emulator : !place.hasGpu();
}

WorkRequest traceRequest(const Place& place, const Wishes& wishes, const Lesson& lesson)
{
    Wishes placed = wishes;
    placed.side = estimatesTrace(place, wishes) ? Side::Emulator : Side::Hardware;
    placed.emulatedType = BuildType::EmuRelease;
    WorkRequest request = lessonRequest(place, placed, lesson);
    request.task = Task::Trace;
    return request;
}

WorkRequest traceRequest(const Place& place, const Wishes& wishes, const ExistingProgram& program)
{
    WorkRequest request = requestAt(place, {}, wishes);
    request.task = Task::Trace;
    request.device = wishes.device;
    request.input = wishes.input;
    request.channels = wishes.channels;
    request.program = program;
    return request;
}

WorkRequest notebookRequest(const Wishes& wishes, const Lesson& lesson)
{
    WorkRequest request = requestForAnyGpu(wishes);
    request.lesson = {lesson, makeSweep(lesson, wishes.input.sizes, wishes.input.blockSizes)};
    return request;
}

WorkRequest notebookRequest(const Wishes& wishes, const Project& project)
{
    requireUsable(wishes.input);
    WorkRequest request = requestForAnyGpu(withDefaultType(wishes, project));
    request.project = project;
    request.input = wishes.input;
    request.channels = wishes.channels;
    return request;
}

std::optional<WorkRequest> rebuildRequest(const Wishes& asked, const Project& project)
{
    const Wishes wishes = withDefaultType(asked, project);
    const BuildType type
        = (wishes.side == Side::Emulator ? wishes.emulatedType : wishes.gpuType).value_or(BuildType::Release);
    if (!project.manifest || wishes.card || !hasItsTools(*project.manifest, type))
        return std::nullopt;
    if (!project.manifest->resolved.forType(type).libraries.isEmpty()) // they are looked for in the toolkit
        return std::nullopt;
    return WorkRequest{project, Task::Build, type};
}

std::optional<WorkRequest> cardTestRequest(const Place& place, int device, std::optional<std::chrono::seconds> load)
{
    const BenchProgram& builtIn = place.builtIn.gpu;
    const Gpu* gpu = place.machine.findGpu(device);
    const auto test = std::ranges::find(builtIn.cardTests, QString(load ? sustainedLoadId : speedTestId), &Lesson::id);
    if (gpu == nullptr || test == builtIn.cardTests.end())
        return std::nullopt;
    Profile profile;
    if (diagnoseBuiltInCode(builtIn.deviceCode(), place.machine)) {
        if (!place.hasToolkit())
            return std::nullopt;
        profile.nvcc = defaultToolkit(place.machine, profile);
    }
    Sweep sweep;
    if (load) {
        sweep.sizes.resize(load->count());
        std::iota(sweep.sizes.begin(), sweep.sizes.end(), 1);
    } else { // far larger than any cache, and yet a small part of a small card
        const auto share = static_cast<qint64>(std::bit_floor(static_cast<quint64>(gpu->memoryBytes / 16)));
        sweep.sizes = {std::clamp<qint64>(share, 1, test->defaultSizes.first())};
    }
    WorkRequest request = requestAt(place, {BuildType::Release, device}, {});
    setLesson(request, place, *test, sweep, profile);
    return request;
}

void requireGpu(std::optional<int> device, const Machine& machine)
{
    if (device && machine.findGpu(device) == nullptr)
        throw InputError(
            Tr::tr("There is no GPU %1. “warpdesk devices” lists the GPUs, or says why there are none.").arg(*device));
}

} // namespace warpdesk
