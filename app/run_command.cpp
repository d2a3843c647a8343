#include "app/carry_out.h"
#include "app/place.h"
#include "app/profile_options.h"
#include "app/run_output.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/profile/pairing.h"
#include "core/project/exercises.h"
#include "core/remote/remote_run_job.h"
#include "core/run/bench_program.h"
#include "core/run/run_file.h"

namespace warpdesk {
namespace {

void addRunOptions(CommandLine& line)
{
    line.addOperand("LESSON|PROJECT|FILE.cu",
        Tr::tr("One of “warpdesk lessons”, a project's folder or build file, or a .cu file."));
    line.addRest("ARGUMENTS", Tr::tr("For your own program."));
    line.addOption("input", Tr::tr("Your program's standard input."), "FILE");
    line.addOption("check",
        Tr::tr("Look for faults in your program: with compute-sanitizer on a GPU, and otherwise as EmuDebug."));
    line.addOption("sizes", Tr::tr("Such as 50000,1M,2^28, or the doubling range 1k..1M."), "LIST");
    line.addOption("blocks", Tr::tr("Threads per block. Several sweep block sizes, at one size."), "LIST");
    line.addOption(
        "device", Tr::tr("The GPU's number in “warpdesk devices”. Default: 0, or with no GPU the CPU emulator."), "N");
    line.addOption("cpu-only", Tr::tr("Leave the GPU series out."));
    line.addOption("gpu-only", Tr::tr("Leave the CPU series out."));
    line.addOption("no-budget", Tr::tr("Take slow series through every size too."));
    line.addOption("verify-only", Tr::tr("Check the results, and time nothing."));
    line.addOption(
        "count-accesses", Tr::tr("Count each line's memory sectors and bank conflicts, on the CPU emulator."));
    line.addOption("samples", Tr::tr("Take at least this many samples of each point."), "N");
    line.addOption("timeout",
        Tr::tr("Give up when one step is silent this long (default: 60), or a plain program runs this long (default: "
               "3600)."),
        "SECONDS");
    line.addOption("recorded", Tr::tr("Measure nothing, and give the Run recorded on an H100."));
    RunOutput::addOptions(line);
    Place::addOptions(line);
    addProfileOptions(line);
    addFreshProfileOption(line);
}

// A lesson's name wins over a folder's, which “./” then names.
bool namesOwnWork(const QString& name, const BenchProgram& bench)
{
    const bool isLesson = std::ranges::count(bench.lessons, name.toLower(), &Lesson::id) > 0;
    return !isLesson && (name.endsWith(".cu", Qt::CaseInsensitive) || name.contains('/') || QFileInfo::exists(name));
}

const Lesson& lessonNamed(const QString& name, const BenchProgram& bench)
{
    try {
        return bench.lesson(name);
    } catch (const InputError& error) {
        if (name.startsWith("exercise-", Qt::CaseInsensitive))
            throw exerciseIsNoProject(name);
        throw InputError(Tr::tr("%1 Nor is there a project folder of that name here.").arg(error.message()));
    }
}

Profile askedProfile(const CommandLine& line)
{
    Profile profile = readProfile(line);
    if (line.has("count-accesses")) {
        line.forbidWith("count-accesses", {"plot", "view", "csv", "samples"});
        if (line.has("type") && profile.type != BuildType::EmuDebug)
            throw InputError(Tr::tr("Only the type emu-debug counts accesses. Leave --type out."));
        profile.type = BuildType::EmuDebug;
    }
    for (const char* option : {"device", "cpu-only"})
        if (profile.isEmulated() && line.has(option))
            throw InputError(Tr::tr("--%1 does not go with the CPU emulator (%2).").arg(option, nameOf(profile.type)));
    return profile;
}

// Why the emulator stands in. Nothing if there is a GPU to use, or if the options say where to run.
std::optional<Finding> reasonToEmulate(const CommandLine& line, const Machine& machine, const BenchProgram& builtIn)
{
    const bool isDecided = line.has("type") || line.has("count-accesses") || line.has("device") || line.has("cpu-only")
        || !gpuOptionsIn(line).isEmpty();
    const bool rebuildsForGpu = hasProfileOption(line) && !machine.gpus.isEmpty() && !machine.toolkits.isEmpty();
    return isDecided || rebuildsForGpu ? std::nullopt : diagnoseBuiltInCode(builtIn.deviceCode(), machine);
}

void chooseHardware(RunRequest& request, const CommandLine& line)
{
    if (hasProfileOption(line) && request.profile.isBuiltIn()) {
        if (request.machine.toolkits.isEmpty())
            throw InputError(
                Tr::tr("Those options rebuild the lesson, and no CUDA toolkit was found. Name one with "
                       "--toolkit, use --type emu-release, or leave them out to run the built-in lessons."));
        request.profile.nvcc = defaultToolkit(request.machine, request.profile);
    }
    requireGpu(request.device, request.machine);
    if (line.has("cpu-only") || request.machine.gpus.isEmpty())
        request.device.reset();
    else
        request.device = request.device.value_or(0);
}

void chooseLesson(RunRequest& request, const CommandLine& line, const Lesson& lesson)
{
    request.lesson = lesson;
    request.sweep = (request.countsAccesses ? makeCountingSweep : makeSweep)(
        lesson, line.joinedValues("sizes"), line.joinedValues("blocks"));
}

RunRequest requestFrom(const CommandLine& line, const BenchProgram& builtIn, const Lesson& lesson, Place& place)
{
    RunRequest request;
    request.countsAccesses = line.has("count-accesses");
    chooseLesson(request, line, lesson);
    request.device = line.number("device", 0, 1023);
    line.forbidWith("gpu-only", {"cpu-only"});
    request.gpuOnly = line.has("gpu-only");
    request.keepsBudget = !line.has("no-budget");
    request.verifyOnly = line.has("verify-only");
    request.minimumSamples = line.number("samples", 1, 10'000);
    if (const auto seconds = line.number("timeout", 1, 86'400))
        request.silenceLimit = std::chrono::seconds(*seconds);
    if (request.verifyOnly && line.has("plot"))
        throw InputError(Tr::tr("--verify-only times nothing, so there would be nothing for --plot to draw."));

    request.profile = askedProfile(line);
    request.machine = place.discover(request.profile);
    request.whyEmulated = reasonToEmulate(line, request.machine, place.builtIn(builtIn));
    if (request.whyEmulated)
        request.profile.type = BuildType::EmuRelease;
    request.builtInProgram = builtInProgramFor(builtIn.path, request.profile.type);
    if (!request.profile.isEmulated())
        chooseHardware(request, line);
    // It has smaller default sizes. If it cannot be asked, the run will say why.
    else if (const BenchProgram emulated = place.emulated(request.profile.type); !emulated.lessons.isEmpty())
        chooseLesson(request, line, emulated.lesson(lesson.id));
    printMessage(findingsAsText(ignoredOptions(line, request.profile)));
    return request;
}

Run measure(const CommandLine& line, const BenchProgram& builtIn, const Lesson& lesson)
{
    Place place(line);
    const RunRequest request = requestFrom(line, builtIn, lesson, place);
    const std::unique_ptr<AnyRunJob> owned(makeRunJob(request, place.connection()));
    AnyRunJob& job = *owned;
    QObject::connect(&job, &AnyRunJob::progressed, [&](const Progress& progress) {
        if (progress.stage == Progress::Stage::Building && progress.done == 0)
            printMessage(Command{compilerOf(job.run().profile), job.run().program.flags}.toShell() + " …\n");
        else if (progress.done > 0)
            printMessage(describeProgress(progress) + '\n');
    });
    carryOut(job);
    printMessage(job.output());
    return job.run();
}

} // namespace

ExitCode runCommand(CommandLine& line)
{
    addRunOptions(line);
    line.parse();
    const BenchProgram bench = describeBenchProgram(builtInLessonsProgram());
    if (namesOwnWork(line.operand(0), bench))
        return runProject(line);
    if (!bench.findings.isEmpty()) {
        printMessage(findingsAsText(bench.findings));
        if (line.has("json"))
            printResult(json::indented({{"findings", findingsAsJson(bench.findings)}}));
        return ExitCode::Failed;
    }
    const Lesson& lesson = lessonNamed(line.operand(0), bench);
    line.forbidRest();
    for (const char* option : {"input", "check", "fresh-profile"})
        if (line.has(option))
            throw InputError(
                Tr::tr("--%1 is for your own project or file, and %2 is a lesson.").arg(option, lesson.id));
    const View view = RunOutput::viewOf(line, lesson);
    const RunOutput output(line);
    if (line.has("recorded"))
        line.allowOnlyWith("recorded", {"json", "out", "csv", "plot", "view", "step", "all-series", "name"});
    const Recording recording = view == View::Occupancy ? Recording::BlockSizes : Recording::Sizes;
    const Run run = line.has("recorded") ? recordedRun(lesson.id, recording) : measure(line, bench, lesson);
    return output.deliver(run) && run.outcome == Outcome::Completed ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
