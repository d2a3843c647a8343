#include "app/foreground.h"
#include "app/place_options.h"
#include "app/profile_options.h"
#include "app/requests.h"
#include "app/run_output.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/exercises.h"
#include "core/run/bench_program.h"
#include "core/run/run_file.h"
#include "core/workspace/launch.h"

namespace warpdesk {
namespace {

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

Run measure(const CommandLine& line, const BenchProgram& bench, const Lesson& lesson)
{
    const auto [request, place] = lessonRequestFrom(line, lesson, [&](const Profiles& profiles) {
        Place found = findPlace(line, profiles);
        if (!found.remote)
            found.builtIn = withEmulatedPrograms(bench);
        return found;
    });
    printMessage(findingsAsText(
        ignoredOptions(line, request.askedProfile(), request.lesson ? Subject::Lessons : Subject::OwnCode)));
    const auto job = makeWorkJob(request, place);
    const WorkResult& result = job->result();
    QObject::connect(job.get(), &Job::progressed, [&](const Progress& progress) {
        if (progress.stage == Progress::Stage::Building && progress.done == 0)
            printMessage(Command{compilerOf(result.run->profile), result.run->program.flags}.toShell() + " …\n");
        else if (progress.done > 0)
            printMessage(describeProgress(progress) + '\n');
    });
    runInForeground(*job);
    printMessage(result.allOutput());
    return result.run.value();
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
    if (line.has("notebook"))
        return saveNotebook(line, &lesson);
    const View view = chartOptionsFor(RunOutput::choiceIn(line), lesson).view;
    const RunOutput output(line);
    if (line.has("recorded"))
        line.allowOnlyWith("recorded", {"json", "out", "csv", "plot", "view", "step", "all-series", "name"});
    const Recording recording = view == View::Occupancy ? Recording::BlockSizes : Recording::Sizes;
    const Run run = line.has("recorded") ? recordedRun(lesson.id, recording) : measure(line, bench, lesson);
    return output.deliver(run) && run.outcome == Outcome::Completed ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
