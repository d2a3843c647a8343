// The forms of `build` and `run` that take the user's own project.

#include "app/place_options.h"
#include "app/requests.h"
#include "app/run_flags.h"
#include "app/run_output.h"
#include "app/work_output.h"
#include "core/base/tr.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/workspace/launch.h"

namespace warpdesk {
namespace {

PlacedRequest placeRequest(const CommandLine& line, Task task)
{
    return projectRequestFrom(
        line, task, [&](const Profiles& profiles) { return findPlaceForProject(line, profiles); });
}

void refuseMisplacedOptions(const CommandLine& line, ProgramKind kind)
{
    if (line.has("recorded"))
        throw InputError(Tr::tr("--recorded gives a Run that comes with Warpdesk, and none is of your own code."));
    const QStringList forRuns = runFlagsFor(FlagScope::BenchPrograms)
        + QStringList{"out", "csv", "plot", "view", "step", "all-series", "cpu-only", "name", "no-keep"};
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
    const WorkRequest request = placeRequest(line, Task::Build).request;
    WorkJob job(request);
    runAndPrintOutput(job);
    const WorkResult& result = job.result();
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
    if (line.has("notebook"))
        return saveNotebook(line, nullptr);
    const RunOutput output(line);
    const auto [request, place] = placeRequest(line, line.has("check") ? Task::Check : Task::Run);
    const auto job = makeWorkJob(request, place);
    runAndPrintOutput(*job);
    const WorkResult& result = job->result();
    if (!result.refusal.isEmpty())
        throw InputError(result.refusal);
    bool isDone = result.outcome == Outcome::Completed;
    if (const std::optional<Run>& run = result.run) {
        isDone &= output.deliver(*run, run->lesson.isExercise() ? std::optional(summarise(result)) : std::nullopt);
    } else if (printFindings(result.findings, result); line.has("json")) {
        printResult(json::indented(documentOfRun(result)));
    } else if (isDone && request.task == Task::Check) {
        printResult((summarise(result) + '\n').toUtf8());
    }
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
