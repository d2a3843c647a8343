#include "app/output_files.h"
#include "app/place_options.h"
#include "app/profile_options.h"
#include "app/requests.h"
#include "app/work_output.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/trace/trace_exports.h"
#include "core/trace/trace_file.h"
#include "core/trace/trace_words.h"
#include "core/workspace/launch.h"
#include "ui/application.h"
#include "ui/trace/trace_picture.h"

namespace warpdesk {
namespace {

void addTraceOptions(CommandLine& line)
{
    line.addOperand("PROJECT|FILE.cu|PROGRAM",
        Tr::tr("A project, a .cu file, a lesson, a Python script or any program. Or a saved Trace, to show it again."));
    line.addRest("ARGUMENTS", Tr::tr("For your own program."));
    line.addOption("input", Tr::tr("Your program's standard input."), "FILE");
    line.addOption(
        "folder", Tr::tr("The folder to run a PROGRAM in. Default: this one, or with --on your home there."), "DIR");
    line.addOption(
        "timeout", Tr::tr("End the program after this long, and keep what was recorded. Default: 3600."), "SECONDS");
    line.addOption("device", Tr::tr("Let the program see only the GPU with this number in “warpdesk devices”."), "N");
    addCardOption(line);
    line.addOption("size", Tr::tr("The size to trace a benchmark or a lesson at. Default: its largest."), "N");
    line.addOption("step", Tr::tr("The series of a benchmark or a lesson to print and plot. Default: all."), "ID");
    line.addOption("recorded", Tr::tr("Run nothing, and give the lesson's Trace that was recorded on an H100."));
    line.addOption("beside", Tr::tr("Set a saved Trace beside this one, in the text and the plot."), "TRACE.json");
    line.addOption("no-keep", Tr::tr("Do not keep it among the Results."));
    line.addOption("out", Tr::tr("Save the Trace."), "TRACE.json");
    line.addOption("chrome-trace", Tr::tr("Save the timeline as JSON that Perfetto opens."), "FILE");
    line.addOption("plot", Tr::tr("Save the timeline, as .png or .pdf."), "FILE");
    addPlaceOptions(line);
    addProfileOptions(line);
    addFreshProfileOption(line);
}

void refuseOptions(const CommandLine& line, const QStringList& options, const QString& why)
{
    for (const QString& option : options)
        if (line.has(option))
            throw InputError(why.arg(option));
}

// A lesson's name wins over a file's, which “./” then names.
TraceSubject subjectOf(const CommandLine& line, const BenchProgram& builtIn)
{
    const QString name = line.operand(0);
    const QString onlyBench = Tr::tr("--%1 is for a benchmark or a lesson.");
    const QString onlyProgram = Tr::tr("--%1 is for a program that is built already.");
    if (const auto lesson = std::ranges::find(builtIn.lessons, name.toLower(), &Lesson::id);
        lesson != builtIn.lessons.end()) {
        line.forbidRest();
        refuseOptions(
            line, {"input", "fresh-profile", "folder"}, Tr::tr("--%1 is for your own program, and not for a lesson."));
        return *lesson;
    }
    refuseOptions(line, {"recorded"}, Tr::tr("--%1 is for a lesson, such as streams."));
    if (name.endsWith(".cu", Qt::CaseInsensitive) || (QFileInfo::exists(name) && namesProject(name))) {
        const Project project = openProject(name);
        refuseOptions(line, {"folder"}, onlyProgram);
        if (project.kind() != ProgramKind::Bench)
            refuseOptions(line, {"size", "step"}, onlyBench);
        return project;
    }
    refuseOptions(line, {"size", "step"}, onlyBench);
    if (line.has("card"))
        throw InputError(Tr::tr("%1 cannot be estimated, since an estimate is made from CUDA C++ source. Name a .cu "
                                "file, a project or a lesson.")
                             .arg(name));
    if (hasProfileOption(line) || line.has("fresh-profile"))
        throw InputError(
            Tr::tr("%1 is not built by Warpdesk, so the options for building do not apply to it.").arg(name));
    if (line.has("on"))
        return ExistingProgram{name, line.value("folder")};
    const ExistingProgram program{name, QDir(line.value("folder")).absolutePath()};
    std::ignore = program.locate();
    return program;
}

QList<TraceStudy> chosenSteps(const CommandLine& line, QList<TraceStudy> studies)
{
    if (!line.has("step"))
        return studies;
    QStringList names;
    for (const TraceStudy& study : std::as_const(studies)) {
        if (study.step && study.step->series.compare(line.value("step"), Qt::CaseInsensitive) == 0)
            return {study};
        if (study.step)
            names << study.step->series;
    }
    throw InputError(names.isEmpty()
            ? Tr::tr("This Trace has no steps, so leave --step out.")
            : Tr::tr("This Trace has no step “%1”. Its steps are: %2.").arg(line.value("step"), names.join(", ")));
}

QString traceAsText(const Trace& trace, const QList<TraceStudy>& studies, const QList<TraceStudy>& beside)
{
    QString text = describeConditions(trace) + '\n';
    for (const TraceStudy& study : studies)
        text += (study.step ? "\n" + titleOf(study) + " [" + study.step->series + "]\n" : QString())
            + studyAsText(study);
    if (studies.size() + beside.size() > 1)
        text += '\n' + sideBySideAsText(studies, beside);
    return text;
}

// Saves and prints a Trace. Returns false if a file could not be written.
bool deliver(const CommandLine& line, const Trace& trace, const std::optional<Trace>& other, const QJsonObject& extra)
{
    bool isSaved = saveOutput(line, "out", [&] { return traceAsFile(trace); });
    isSaved &= saveOutput(line, "chrome-trace", [&] { return traceAsChromeEvents(trace); });
    const QList<TraceStudy> studies = chosenSteps(line, studyEachStep(trace));
    QList<TraceStudy> beside = other ? studyEachStep(*other) : QList<TraceStudy>();
    if (other && !other->steps.isEmpty())
        beside = chosenSteps(line, beside);
    isSaved &= saveOutput(line, "plot", [&] {
        setUpApplication();
        return renderTimelines(studies + beside, plotFormatFor(line.value("plot")))();
    });
    if (line.has("json"))
        printTraceAsJson(trace, extra, printResult);
    else
        printResult(traceAsText(trace, studies, beside).toUtf8());
    return isSaved;
}

ExitCode showStored(const CommandLine& line, const QString& path, const std::optional<Trace>& other)
{
    if (line.operands().size() > 1)
        throw InputError(Tr::tr("To set a second Trace beside this one, name it with --beside."));
    refuseOptions(line, {"input", "folder", "timeout", "device", "size", "on", "card"},
        Tr::tr("--%1 is for a program that is run now, and this Trace has been recorded already."));
    const Trace trace = loadTrace(path);
    const bool isSaved = deliver(line, trace, other, {});
    printMessage(findingsAsText(trace.findings));
    return isSaved ? ExitCode::Done : ExitCode::Failed;
}

QList<Finding> keepUnlessRefused(const CommandLine& line, const Trace& trace)
{
    try {
        if (!line.has("no-keep"))
            std::ignore = keepTrace(trace);
        return {};
    } catch (const InputError& error) {
        return {makeFinding(FindingId::TraceNotKept, {}, error.message())};
    }
}

} // namespace

ExitCode traceCommand(CommandLine& line)
{
    addTraceOptions(line);
    line.parse();
    if (line.has("plot"))
        std::ignore = plotFormatFor(line.value("plot"));
    requireOutputFiles(line,
        {{"out", OutputKind::Trace}, {"chrome-trace", OutputKind::ChromeTrace}, {"plot", OutputKind::Plot}},
        line.operands() + line.values("card") + line.values("input") + line.values("beside"));
    const std::optional<Trace> other
        = line.has("beside") ? std::optional(loadTrace(line.value("beside"))) : std::nullopt;
    if (const QString name = line.operand(0); name.endsWith(".json", Qt::CaseInsensitive) && !namesProject(name))
        return showStored(line, name, other);

    const BenchProgram builtIn = describeBenchProgram(builtInLessonsProgram());
    const TraceSubject subject = subjectOf(line, builtIn);
    if (const auto* lesson = std::get_if<Lesson>(&subject); lesson != nullptr && line.has("recorded")) {
        if (!hasRecordedTrace(lesson->id))
            throw InputError(Tr::tr("No Trace of %1 comes with Warpdesk. The lesson streams has one.").arg(lesson->id));
        return showStored(line, recordedTracePath(lesson->id), other);
    }
    const auto [request, place] = traceRequestFrom(line, subject, [&](const Profiles& profiles) {
        Place found = findPlaceForProject(line, profiles);
        if (!found.remote)
            found.builtIn = std::holds_alternative<Lesson>(subject) ? withEmulatedPrograms(builtIn)
                                                                    : BuiltInPrograms{builtIn, {}, {}};
        return found;
    });
    const auto job = makeWorkJob(request, place);
    runAndPrintOutput(*job);

    const WorkResult& result = job->result();
    bool isDone = result.outcome == Outcome::Completed;
    QJsonObject document = documentOfRun(result);
    if (result.trace) {
        const QList<Finding> unkept = keepUnlessRefused(line, *result.trace);
        const QJsonObject extra{{"programOutput", document["programOutput"]}, {"exitCode", document["exitCode"]}};
        printFindings(result.findings + unkept, result);
        isDone &= deliver(line, *result.trace, other, extra) && unkept.isEmpty();
    } else if (printFindings(result.findings, result); line.has("json")) {
        document["activities"] = QJsonArray();
        printResult(json::indented(document));
    }
    return isDone ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
