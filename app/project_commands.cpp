// The forms of `build` and `run` that take the user's own project.

#include "app/carry_out.h"
#include "app/place.h"
#include "app/profile_options.h"
#include "app/run_output.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"
#include "core/doctor/diagnose.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/project/project_tools.h"
#include "core/remote/remote_project_job.h"

#include <cerrno>
#include <cstring>

namespace warpdesk {
namespace {

ProjectRequest projectRequestFrom(const CommandLine& line, Task task, Place& place)
{
    ProjectRequest request{openProject(line.operand(0)), task};
    const std::optional<Manifest>& manifest = request.project.manifest;
    std::optional<BuildType> type = readType(line);
    if (!type && manifest)
        type = manifest->defaultType;
    request.type = type.value_or(BuildType::Release);
    // Looking for tools would add a tenth to a small rebuild.
    if (task == Task::Build && manifest && !changesProfiles(line) && hasItsTools(*manifest, request.type))
        return request;

    request.profiles = readProfiles(line, manifest && !line.has("fresh-profile") ? manifest->asked : Profiles());
    request.machine = place.discover(*request.profiles, request.type);
    const Machine& machine = request.machine;
    const bool hasToolkit = !machine.toolkits.isEmpty()
        || (place.connection() && !platform::isWindows && !discoverFor({}).toolkits.isEmpty());
    if (line.has("arch") || line.has("toolkit"))
        requireAcceptedTargets(chooseTools(*request.profiles, request.project.kind(), machine));
    if (task != Task::Build) {
        request.device = line.number("device", 0, 1023);
        requireGpu(request.device, machine);
        if (!request.device && !machine.gpus.isEmpty() && !line.has("cpu-only"))
            request.device = 0;
    }
    const bool isDecided = type || !request.project.canBeEmulated() || (task == Task::Build && machine.host.isWindows())
        || (task != Task::Build && (line.has("device") || line.has("cpu-only")));
    if (!isDecided && (!hasToolkit || (task != Task::Build && machine.gpus.isEmpty()))) {
        request.type = task == Task::Build ? BuildType::EmuDebug : BuildType::EmuChecked;
        request.whyEmulated
            = atMost(Severity::Warning, diagnoseDriver(machine).value_or(makeFinding(FindingId::NvccNotFound)));
    }
    return request;
}

void carryOutAloud(AnyProjectJob& job)
{
    QObject::connect(&job, &ProjectJob::commandStarted, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &ProjectJob::lineRead, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &ProjectJob::progressed, [](const Progress& progress) {
        if (progress.done > 0 || progress.isOnTheWay())
            printMessage(describeProgress(progress) + '\n');
    });
    QString whyLost;
    QObject::connect(&job, &ProjectJob::bytesRead, [&](const QByteArray& bytes, QProcess::ProcessChannel channel) {
        std::FILE* stream = channel == QProcess::StandardOutput ? stdout : stderr;
        if (std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0)
            return;
        if (errno != EPIPE) // a reader such as head has had all that it wants
            whyLost = QString::fromLocal8Bit(std::strerror(errno));
        job.cancel();
    });
    carryOut(job);
    if (!whyLost.isEmpty())
        throw WriteError(Tr::tr("Cannot write the program's output: %1").arg(whyLost));
}

QJsonObject documentOf(const ProjectResult& result, const QList<Finding>& findings)
{
    return {{"program", result.program.isEmpty() ? QJsonValue() : QJsonValue(result.program)},
        {"profile", json::write(result.profile)}, {"commands", json::write(result.commands)},
        {"output", result.buildOutput}, {"diagnostics", json::write(result.diagnostics)},
        {"findings", findingsAsJson(findings)}};
}

// Those that are on the screen already are left out, and so are a tool's words that are.
void printFindings(QList<Finding> findings, const ProjectResult& result)
{
    findings.removeIf(
        [&](const Finding& finding) { return result.output.contains(" [" + finding.id.toString() + ']'); });
    printMessage(findingsAsText(withoutRepeats(findings, result.buildOutput + result.output)));
}

void refuseMisplacedOptions(const CommandLine& line, ProgramKind kind)
{
    for (const char* option : {"recorded", "count-accesses", "gpu-only", "no-budget", "step"})
        if (line.has(option))
            throw InputError(Tr::tr("--%1 is for lessons.").arg(option));
    const QStringList forRuns{
        "out", "csv", "plot", "view", "all-series", "samples", "verify-only", "cpu-only", "name", "no-keep"};
    line.forbidWith("check", forRuns);
    line.forbidWith("verify-only", {"plot"});
    for (const QString& option : forRuns + QStringList{"sizes", "blocks"})
        if (kind != ProgramKind::Bench && line.has(option))
            throw InputError(
                Tr::tr("--%1 is for a program that reports its times, and this one does not. “warpdesk new "
                       "DIR --template benchmark” makes one that does.")
                    .arg(option));
}

} // namespace

ExitCode buildProject(const CommandLine& line)
{
    if (line.has("out") || line.operands().size() > 1)
        throw InputError(Tr::tr("A project names its own files and its program. Give it alone, and without -o."));
    Place here(line);
    const ProjectRequest request = projectRequestFrom(line, Task::Build, here);
    ProjectJob job(request);
    carryOutAloud(job);
    const ProjectResult& result = job.result();
    QList<Finding> findings = result.findings;
    if (request.whyEmulated)
        findings << makeFinding(FindingId::BuiltForEmulator);
    if (result.outcome == Outcome::Failed && !request.profiles)
        findings
            = withRemedies(findings, circumstancesOf(discoverFor(request.project.manifest->asked), result.profile));
    printFindings(findings, result);
    if (line.has("json"))
        printResult(json::indented(documentOf(result, findings)));
    else if (result.outcome == Outcome::Completed)
        printResult(Tr::tr("Built %1 (%2).\n").arg(result.program, buildTypeLabel(result.profile.type)).toUtf8());
    return result.outcome == Outcome::Completed ? ExitCode::Done : ExitCode::Failed;
}

ExitCode runProject(const CommandLine& line)
{
    refuseMisplacedOptions(line, openProject(line.operand(0)).kind());
    const RunOutput output(line);
    const ProgramInput input{{}, {}, line.joinedValues("sizes"), line.joinedValues("blocks")};
    requireUsable(input);
    const auto inputBytes
        = line.has("input") ? std::optional(readInput(line.value("input"), largestFileBytes)) : std::nullopt;

    Place place(line);
    const std::optional<int> samples = line.number("samples", 1, 10'000);
    const std::optional<int> seconds = line.number("timeout", 1, 86'400);
    ProjectRequest request = projectRequestFrom(line, line.has("check") ? Task::Check : Task::Run, place);
    request.input = input;
    request.inputBytes = inputBytes;
    request.arguments = line.operands().mid(1);
    request.sharesTerminal = !line.has("json") && request.project.kind() != ProgramKind::Bench;
    request.verifyOnly = line.has("verify-only");
    request.minimumSamples = samples;
    if (seconds)
        request.timeout = std::chrono::seconds(*seconds);

    const std::unique_ptr<AnyProjectJob> owned(makeProjectJob(request, place.connection()));
    AnyProjectJob& job = *owned;
    carryOutAloud(job);
    const ProjectResult& result = job.result();
    bool isDone = result.outcome == Outcome::Completed;
    if (job.run() != nullptr) {
        const Run& run = *job.run();
        isDone &= output.deliver(run, run.lesson.isExercise() ? std::optional(job.summary()) : std::nullopt);
    } else if (printFindings(result.findings, result); line.has("json")) {
        QJsonObject document = documentOf(result, result.findings);
        document["outcome"] = nameOf(result.outcome);
        document["programOutput"] = result.output;
        document["exitCode"] = json::write(result.exitCode);
        printResult(json::indented(document));
    } else if (isDone && request.task == Task::Check) {
        printResult((job.summary() + '\n').toUtf8());
    }
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
