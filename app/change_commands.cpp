// add-cuda, upgrade and undo.

#include "app/foreground.h"
#include "app/place_options.h"
#include "app/profile_options.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/trial_build.h"

namespace warpdesk {
namespace {

void addCommonOptions(CommandLine& line)
{
    line.addOperand(
        "PROJECT", Tr::tr("Its folder, or its CMakeLists.txt, Makefile, .pro, .vcxproj, .sln or .slnx file."));
    line.addOption("dry-run", Tr::tr("Print the change as a diff, and write nothing."));
}

void addBuildOptions(CommandLine& line)
{
    line.addOption(
        {{"D", "define"}, Tr::tr("A variable that the project's build tool needs. May be repeated."), "NAME=VALUE"});
    line.addOption("no-build", Tr::tr("Do not build a copy of the project afterwards."));
    addProfileOptions(line);
}

ChangeRequest changeRequestFrom(const CommandLine& line, Action action)
{
    ChangeRequest request{action, line.operand(0), {}, {}, line.values("define"), readProfiles(line, {})};
    if (isEmulated(readType(line).value_or(BuildType::Release)))
        throw InputError(Tr::tr("The emulator builds only the projects that Warpdesk makes, and single .cu files."));
    request.machine = discoverFor(request.profiles);
    return request;
}

void apply(const ChangePlan& plan)
{
    QObject uninterrupted; // Ctrl+C waits for the end
    platform::onInterrupt(uninterrupted, [] {});
    applyPlan(plan);
}

TrialResult tryBuilding(ChangePlan plan, const CommandLine& line, const Machine& machine)
{
    plan.profile.type = readType(line).value_or(BuildType::Release);
    TrialBuild trial(plan, machine);
    for (const auto signal : {&Job::commandStarted, &Job::lineRead})
        QObject::connect(&trial, signal, [](const QString& text) { printMessage(text + '\n'); });
    runInForeground(trial);
    printMessage(findingsAsText(withoutRepeats(trial.result().findings, trial.result().output)));
    return trial.result();
}

QJsonObject changeDocument(const ChangePlan& plan, bool isApplied, const std::optional<TrialResult>& trial)
{
    QJsonArray files;
    for (const FileChange& change : plan.changes)
        files << QJsonObject{
            {"path", change.path}, {"change", change.after ? (change.before ? "edit" : "create") : "remove"}};
    QJsonValue build;
    if (trial)
        build = QJsonObject{
            {"outcome", nameOf(trial->outcome)}, {"commands", json::write(trial->commands)}, {"output", trial->output}};
    return {{"action", nameOf(plan.action)}, {"folder", plan.folder}, {"applied", isApplied}, {"files", files},
        {"diff", QString::fromUtf8(unifiedDiff(plan.changes))}, {"targets", json::write(plan.targets)},
        {"target", plan.target}, {"example", json::write(plan.example)}, {"removedApis", json::write(plan.removedUses)},
        {"byHand", plan.byHand}, {"build", build},
        {"findings", findingsAsJson(trial.value_or(TrialResult()).findings + plan.findings)}};
}

QString adviceText(const ChangePlan& plan)
{
    QString text = findingsAsText(plan.findings) + plan.byHand;
    for (const RemovedUse& use : plan.removedUses)
        text += use.describe() + '\n';
    if (plan.example)
        text += plan.example->describe() + "\n    " + plan.example->include + "\n    " + plan.example->call + '\n';
    return text;
}

ExitCode carryOutChange(const CommandLine& line, const ChangeRequest& request)
{
    const ChangePlan plan = interruptibly([&] { return planChange(request); });
    const bool isApplied = !line.has("dry-run") && plan.isApplicable();
    if (isApplied)
        apply(plan);
    if (!line.has("json"))
        printResult(unifiedDiff(plan.changes));
    std::optional<TrialResult> trial;
    if (isApplied && request.action != Action::Undo && !line.has("no-build"))
        trial = tryBuilding(plan, line, request.machine);

    // After a dry run, standard output holds the diff alone, ready for patch.
    if (line.has("json")) {
        printResult(json::indented(changeDocument(plan, isApplied, trial)));
    } else if (!isApplied) {
        printMessage(adviceText(plan));
    } else {
        QStringList ending{plan.summary(), trial ? trial->summary() : QString()};
        ending.removeAll(QString());
        printResult(('\n' + ending.join(' ') + '\n' + adviceText(plan)).toUtf8());
        if (request.action != Action::Undo)
            printResult(Tr::tr("To take it back:\n    %1\n")
                            .arg(commandFor({Action::Undo, request.project}).toShell())
                            .toUtf8());
    }
    if (plan.has(FindingId::TargetNotChosen))
        return ExitCode::BadInput;
    const bool hasFailed
        = trial && (trial->outcome == TrialOutcome::Failed || trial->outcome == TrialOutcome::Cancelled);
    return hasBlocker(plan.findings) || hasFailed ? ExitCode::Failed : ExitCode::Done;
}

} // namespace

ExitCode addCudaCommand(CommandLine& line)
{
    addCommonOptions(line);
    line.addOption("target", Tr::tr("The program or library that is to get CUDA, where there are several."), "NAME");
    line.addOption("source", Tr::tr("A .cu file of your own, in place of the example. May be repeated."), "FILE.cu");
    addBuildOptions(line);
    line.parse();
    ChangeRequest request = changeRequestFrom(line, Action::AddCuda);
    request.target = line.value("target");
    request.sources = line.values("source");
    return carryOutChange(line, request);
}

ExitCode upgradeCommand(CommandLine& line)
{
    addCommonOptions(line);
    addBuildOptions(line);
    line.parse();
    return carryOutChange(line, changeRequestFrom(line, Action::Upgrade));
}

ExitCode undoCommand(CommandLine& line)
{
    addCommonOptions(line);
    line.parse();
    return carryOutChange(line, {Action::Undo, line.operand(0)});
}

} // namespace warpdesk
