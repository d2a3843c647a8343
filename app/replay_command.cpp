#include "app/output_files.h"
#include "app/place_options.h"
#include "app/profile_options.h"
#include "app/requests.h"
#include "app/work_output.h"
#include "core/base/locations.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/replay/replay_words.h"
#include "core/workspace/launch.h"
#include "ui/application.h"
#include "ui/replay/replay_picture.h"

namespace warpdesk {
namespace {

void addReplayOptions(CommandLine& line)
{
    line.addOperand("LESSON|PROJECT|FILE.cu",
        Tr::tr("One of “warpdesk lessons”, a project's folder or build file, or a .cu file."));
    line.addRest("ARGUMENTS", Tr::tr("For your own program."));
    line.addOption("input", Tr::tr("Your program's standard input."), "FILE");
    line.addOption("list", Tr::tr("List the kernels that the program launches, and replay nothing."));
    line.addOption("kernel", Tr::tr("The kernel to replay. Default: the first that is launched."), "NAME");
    line.addOption("launch", Tr::tr("Which of that kernel's launches, counting from 1."), "N");
    line.addOption("block", Tr::tr("Its blockIdx, such as 3 or 3,1. Default: 0."), "X,Y,Z");
    line.addOption(
        "problem", Tr::tr("Find the first race, access out of bounds or divergent barrier, and replay that."));
    line.addOption("step", Tr::tr("The step to print and plot. Default: that of the problem, or else 1."), "N");
    line.addOption("sizes", Tr::tr("For a benchmark or a lesson. Of several, the second is replayed."), "LIST");
    line.addOption("blocks", Tr::tr("Threads per block, for a benchmark or a lesson."), "N");
    line.addOption("timeout", Tr::tr("Give up after this long. Default: 120, or 10 with --list."), "SECONDS");
    line.addOption("plot", Tr::tr("Save the step as a picture, as .png or .pdf."), "FILE");
    addPlaceOptions(line);
    addProfileOptions(line);
    addFreshProfileOption(line);
}

ReplayChoice readReplayChoice(const CommandLine& line)
{
    line.forbidWith("list", {"kernel", "launch", "block", "problem", "step", "plot"});
    line.forbidWith("problem", {"kernel", "launch", "block"});
    const std::optional<Triple> block = line.has("block") ? Triple::fromText(line.value("block")) : Triple();
    if (!block)
        throw InputError(Tr::tr("--block takes a blockIdx, such as 3 or 3,1, and not “%1”.").arg(line.value("block")));
    ReplayChoice choice{line.value("kernel"), line.number("launch", 1, 1'000'000'000).value_or(1), *block};
    choice.onlyLists = line.has("list");
    if (line.has("problem"))
        choice.problem = makeFinding(FindingId::ReplayProblemNotFound); // which names no block
    return choice;
}

void printLaunches(const CommandLine& line, const QList<KernelLaunches>& launches)
{
    QList<QStringList> rows{{Tr::tr("Kernel"), Tr::tr("Launches")}};
    for (const KernelLaunches& each : launches)
        rows.append({each.kernel, QString::number(each.count)});
    printResult(line.has("json") ? json::indented({{"launches", json::write(launches)}}) : alignColumns(rows).toUtf8());
}

ExitCode deliverReplay(const CommandLine& line, const ReplayChoice& choice, const Replay& replay)
{
    if (!choice.problem && replay.blocks.first() != choice.block)
        throw InputError(Tr::tr("That launch has no block %1. Its grid is %2, and blocks count from 0.")
                             .arg(line.value("block"), formatExtent(replay.gridSize)));
    const ReplayStudy study(replay);
    const int step = line.number("step", 1, study.lastStep() + 1).value_or(study.openingStep() + 1) - 1;
    const bool isSaved = saveOutput(line, "plot", [&] {
        setUpApplication();
        return renderReplay(study, step, plotFormatFor(line.value("plot")))();
    });
    QJsonObject document = line.has("json") ? json::write(replay).toObject() : QJsonObject();
    document["step"] = step + 1;
    document["findings"] = findingsAsJson(replay.problem ? QList{*replay.problem} : QList<Finding>());
    printResult(line.has("json") ? json::compact(document) + '\n' : stepAsText(study, step).toUtf8());
    return isSaved ? ExitCode::Done : ExitCode::Failed;
}

} // namespace

ExitCode replayCommand(CommandLine& line)
{
    addReplayOptions(line);
    line.parse();
    const ReplayChoice choice = readReplayChoice(line);
    std::ignore = line.number("step", 1, 1'000'000'000);
    if (line.has("plot"))
        std::ignore = plotFormatFor(line.value("plot"));
    requireOutputFiles(line, {{"plot", OutputKind::Plot}}, line.operands() + line.values("input"));

    // A lesson's name wins over a file's, which “./” then names.
    const BenchProgram builtIn = describeBenchProgram(builtInLessonsProgram());
    const auto lesson = std::ranges::find(builtIn.lessons, line.operand(0).toLower(), &Lesson::id);
    const bool isLesson = lesson != builtIn.lessons.end();
    const auto [request, place]
        = replayRequestFrom(line, isLesson ? &*lesson : nullptr, choice, [&](const Profiles& profiles) {
              Place found = findPlace(line, profiles);
              if (!found.remote && isLesson)
                  found.builtIn = withEmulatedPrograms(builtIn);
              return found;
          });
    const auto job = makeJob<ReplayJob>(request, place);
    runAndPrintOutput(*job);
    if (job->outcome() != Outcome::Completed) {
        printMessage(findingsAsText(job->findings()));
        if (line.has("json"))
            printResult(json::indented({{"steps", QJsonArray()}, {"findings", findingsAsJson(job->findings())}}));
        return ExitCode::Failed;
    }
    if (!choice.onlyLists)
        return deliverReplay(line, choice, job->result().replay.value());
    printLaunches(line, job->result().launches);
    return ExitCode::Done;
}

} // namespace warpdesk
