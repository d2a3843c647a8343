// The forms of `build` and `run` that take the user's own project.

#include "app/foreground.h"
#include "app/place_options.h"
#include "app/requests.h"
#include "app/run_flags.h"
#include "app/run_output.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/workspace/launch.h"

#include <cerrno>
#include <cstring>

namespace warpdesk {
namespace {

PlacedRequest placeRequest(const CommandLine& line, Task task)
{
    return projectRequestFrom(
        line, task, [&](const Profiles& profiles) { return findPlaceForProject(line, profiles); });
}

void runAndPrintOutput(Job& job)
{
    QObject::connect(&job, &Job::commandStarted, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &Job::lineRead, [](const QString& line) { printMessage(line + '\n'); });
    QObject::connect(&job, &Job::progressed, [](const Progress& progress) {
        if (progress.done > 0 || progress.isReachingRemote())
            printMessage(describeProgress(progress) + '\n');
    });
    QString whyLost;
    QObject::connect(&job, &Job::bytesRead, [&](const QByteArray& bytes, QProcess::ProcessChannel channel) {
        std::FILE* stream = channel == QProcess::StandardOutput ? stdout : stderr;
        if (std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0)
            return;
        if (errno != EPIPE) // a reader such as head has had all that it wants
            whyLost = QString::fromLocal8Bit(std::strerror(errno));
        job.cancel();
    });
    runInForeground(job);
    if (!whyLost.isEmpty())
        throw WriteError(Tr::tr("Cannot write the program's output: %1").arg(whyLost));
}

QJsonObject documentOf(const WorkResult& result, const QList<Finding>& findings)
{
    return {{"program", result.program.isEmpty() ? QJsonValue() : QJsonValue(result.program)},
        {"profile", json::write(result.profile)}, {"commands", json::write(result.commands)},
        {"output", result.buildOutput}, {"diagnostics", json::write(result.diagnostics)},
        {"findings", findingsAsJson(findings)}};
}

// Leaves out the Findings and the evidence that are on the screen already.
void printFindings(QList<Finding> findings, const WorkResult& result)
{
    findings.removeIf(
        [&](const Finding& finding) { return result.output.contains(" [" + finding.id.toString() + ']'); });
    printMessage(findingsAsText(withoutRepeats(findings, result.buildOutput + result.output)));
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
        QJsonObject document = documentOf(result, result.findings);
        document["outcome"] = nameOf(result.outcome);
        document["programOutput"] = result.output;
        document["exitCode"] = json::write(result.exitCode);
        printResult(json::indented(document));
    } else if (isDone && request.task == Task::Check) {
        printResult((summarise(result) + '\n').toUtf8());
    }
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
