#include "app/foreground.h"
#include "app/output_files.h"
#include "app/place_options.h"
#include "app/profile_options.h"
#include "app/requests.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/tune/tune_invocation.h"
#include "core/tune/tune_job.h"
#include "core/tune/tuning_chart.h"
#include "core/tune/tuning_exports.h"
#include "core/tune/tuning_text.h"
#include "core/tune/tuning_words.h"
#include "core/tune/winner.h"
#include "core/workspace/launch.h"
#include "ui/application.h"
#include "ui/plots/plot_file.h"

namespace warpdesk {
namespace {

void addTuneOptions(CommandLine& line)
{
    line.addOperand("PROJECT", Tr::tr("A benchmark project's folder."));
    line.addOption("define",
        Tr::tr("A name in the code and the values to try, such as TILE=8,16,32. Give one for each name."), "NAME=LIST");
    line.addOption("blocks", Tr::tr("The blocks to try, such as 128,256 or 16x16,32x8."), "LIST");
    line.addOption("size", Tr::tr("The size to time at, such as 1M or 512x512x64. Default: the largest."), "N");
    line.addOption("step", Tr::tr("The kernel to tune. Default: the last."), "KERNEL");
    line.addOption("budget",
        Tr::tr("Begin no more settings after this long. Default: %1.").arg(defaultTuningBudget.count()), "SECONDS");
    line.addOption("afresh", Tr::tr("Do not go on from a search that was cut short."));
    line.addOption("apply", Tr::tr("Write the best setting into the project."));
    line.addOption("timeout", Tr::tr("A kernel that runs for this long has hung. Default: 10."), "SECONDS");
    line.addOption(
        "device", Tr::tr("The GPU's number in “warpdesk devices”. Default: 0, or with no GPU the CPU emulator."), "N");
    line.addOption("plot", Tr::tr("Save the heat map, as .png or .pdf."), "FILE");
    line.addOption("csv", Tr::tr("Save a row for each setting."), "FILE");
    addPlaceOptions(line);
    addProfileOptions(line);
    addFreshProfileOption(line);
}

TuneOptions readTuneOptions(const CommandLine& line)
{
    // An empty value is likelier to be an unset shell variable than a wish for the default.
    for (const char* option : {"blocks", "size", "step"})
        for (const QString& value : line.values(option))
            if (value.trimmed().isEmpty())
                throw InputError(Tr::tr("--%1 is empty. Give it a value, or leave it out.").arg(option));
    TuneOptions options{parseSearchSpace(line.values("define"), line.values("blocks").join(',')), line.value("size"),
        line.value("step")};
    if (const std::optional<int> seconds = line.number("budget", 1, static_cast<int>(longestTuningBudget.count())))
        options.budget = std::chrono::seconds(*seconds);
    options.startsAfresh = line.has("afresh");
    return options;
}

Tuning searchInForeground(const TuneRequest& request, const Place& place)
{
    const auto job = makeJob<TuneJob>(request, place);
    std::optional<Progress> printed;
    QDeadlineTimer quiet; // a large search would print thousands of lines
    QObject::connect(job.get(), &Job::progressed, [&](const Progress& progress) {
        if (printed == progress
            || (printed && printed->stage == progress.stage && progress.done < progress.total && !quiet.hasExpired()))
            return;
        printMessage(describeProgress(progress) + '\n');
        printed = progress;
        quiet.setRemainingTime(std::chrono::seconds(1));
    });
    runInForeground(*job);
    return job->result();
}

bool saveTuning(const CommandLine& line, const Tuning& tuning)
{
    const auto requireTrials = [&](const char* option) { // so that an earlier file is not lost for an empty one
        if (tuning.trials.isEmpty())
            throw InputError(Tr::tr("%1 was not written: no setting was tried.").arg(line.value(option)));
    };
    const bool savedCsv = saveOutput(line, "csv", [&] {
        requireTrials("csv");
        return tuningAsCsv(tuning);
    });
    return saveOutput(line, "plot", [&] {
        requireTrials("plot");
        setUpApplication();
        return renderPlot(makeHeatMap(tuning, defaultHeatAxes(tuning.space)), plotFormatFor(line.value("plot")))();
    }) && savedCsv;
}

// Gives the files that changed. If the setting cannot be written, it prints why and gives none.
std::optional<QStringList> writeBestSetting(const Tuning& tuning, const QString& path, const Place& place)
{
    try {
        if (const QString why = whyNoBest(tuning); !why.isEmpty())
            throw InputError(why);
        const Project project = openProject(path); // the search may have brought its manifest up to date
        const Profiles asked = project.manifest.value_or(Manifest()).asked;
        return applyWinner(project, tuning, place.remote ? discoverFor(asked) : place.machine);
    } catch (const InputError& error) {
        printMessage(Tr::tr("warpdesk: Nothing was written into the project. %1\n").arg(error.message()));
        return std::nullopt;
    }
}

} // namespace

ExitCode tuneCommand(CommandLine& line)
{
    addTuneOptions(line);
    line.parse();
    const TuneOptions options = readTuneOptions(line);
    const Project project = openProject(line.operand(0));
    requireTunable(project, options);
    if (line.has("plot"))
        std::ignore = plotFormatFor(line.value("plot"));
    requireOutputFiles(line, {{"csv", OutputKind::Numbers}, {"plot", OutputKind::Plot}});
    const auto [work, place]
        = tuningRequestFrom(line, project, [&](const Profiles& asked) { return findPlaceForProject(line, asked); });
    const TuneRequest request = makeTuneRequest(work, options);
    printMessage(findingsAsText(ignoredOptions(line, request.askedProfile())));

    const Tuning tuning = searchInForeground(request, place);
    bool isDone = saveTuning(line, tuning) && tuning.outcome == Outcome::Completed;
    QJsonObject document = line.has("json") ? tuningAsJson(tuning) : QJsonObject();
    if (!line.has("json"))
        printResult(tuningAsText(tuning).toUtf8());
    printMessage(findingsAsText(tuning.findings));
    if (line.has("apply")) {
        const std::optional<QStringList> files = writeBestSetting(tuning, project.path, place);
        isDone &= files.has_value();
        document["applied"] = json::write(files);
        if (files && !line.has("json"))
            printResult((describeWritten(tuning, *files) + '\n').toUtf8());
    }
    if (line.has("json"))
        printResult(json::indented(document));
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
