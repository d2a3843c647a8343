// The form of `devices` that tests a card's speed.

#include "app/foreground.h"
#include "app/output_files.h"
#include "app/place_options.h"
#include "app/run_output.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/results/exports.h"
#include "core/run/anonymous_run.h"
#include "core/run/load_charts.h"
#include "core/run/measured_card.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "core/workspace/launch.h"
#include "core/workspace/policy.h"

namespace warpdesk {
namespace {

Run measureCard(const CommandLine& line)
{
    const std::optional<int> seconds = line.number("sustain", 1, static_cast<int>(longestLoad.count()));
    const std::optional<int> device = line.number("device", 0, 1023);
    Place place = findPlace(line);
    if (!place.remote)
        place.builtIn.gpu = describeBenchProgram(builtInLessonsProgram());
    requireGpu(device, place.machine);
    const std::optional<WorkRequest> request = cardTestRequest(
        place, device.value_or(0), seconds ? std::optional(std::chrono::seconds(*seconds)) : std::nullopt);
    if (!request) {
        const BenchProgram& builtIn = place.builtIn.gpu;
        Run run;
        run.machine = place.machine;
        run.findings = builtIn.findings;
        if (const std::optional<Finding> cause = diagnoseBuiltInCode(builtIn.deviceCode(), run.machine))
            run.findings << *cause;
        run.findings << makeFinding(FindingId::SpeedTestNeedsGpu);
        run.outcome = Outcome::Failed;
        return run;
    }
    const auto job = makeWorkJob(*request, place);
    if (seconds)
        printMessage(Tr::tr("Loading the card for about %1 s. Ctrl+C stops it.\n").arg(*seconds));
    runInForeground(*job);
    printMessage(job->result().buildOutput + job->result().output);
    return job->result().run.value();
}

QByteArray speedText(const Run& run)
{
    if (run.points.isEmpty())
        return {};
    Chart heading;
    fillProvenance(heading, run);
    QStringList lines{heading.subtitle, heading.warning};
    if (run.lesson.id != sustainedLoadId)
        lines << '\n' + alignColumns(speedTable(speedsOf(run))) << speedMethod();
    else if (run.readings.isEmpty())
        lines << interpretLoad(run);
    else
        lines << '\n' + alignColumns(loadTable(run)) << interpretLoad(run);
    lines.removeAll(QString());
    return (lines.join('\n') + '\n').toUtf8();
}

QByteArray asJson(const Run& run)
{
    QJsonObject document = runDocument(run);
    document["findings"] = findingsAsJson(run.findings);
    if (run.lesson.id != sustainedLoadId)
        document["speeds"] = speedsAsJson(speedsOf(run));
    return json::indented(document);
}

} // namespace

ExitCode testSpeed(const CommandLine& line)
{
    line.forbidWith("recorded", {"device", "sustain", "on", "slurm"});
    line.forbidWith("sustain", {"card-file"});
    const bool savesJson = line.has("out") && indexOfSuffix(line.value("out"), {"txt", "json"}) == 1;
    requireOutputFiles(
        line, {{"out", savesJson ? OutputKind::Run : OutputKind::SpeedReport}, {"card-file", OutputKind::Card}});

    Run run = line.has("recorded") ? recordedRun(speedTestId) : measureCard(line);
    const QList<Finding> unkept = keepAmongResults(line, run);
    const bool saved
        = run.points.isEmpty() || saveOutput(line, "out", [&] { return savesJson ? runAsJson(run) : speedText(run); });
    const bool savedCard
        = run.points.isEmpty() || saveOutput(line, "card-file", [&] { return cardAsFile(measuredCard(run)); });
    run.findings << unkept;
    printResult(line.has("json") ? asJson(anonymised(run)) : speedText(run));
    printMessage(findingsAsText(run.findings));
    const bool isDone = run.outcome == Outcome::Completed && saved && savedCard && unkept.isEmpty();
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
