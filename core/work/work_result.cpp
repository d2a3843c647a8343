#include "core/work/work_result.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/build_backend.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

QString exerciseSummary(const WorkResult& result, const Run& run)
{
    if (result.outcome == Outcome::Failed) {
        const auto cause = std::ranges::find(result.findings, Severity::Blocker, &Finding::severity);
        return Tr::tr("Not solved yet. %1").arg(cause != result.findings.end() ? adviceFor(*cause).seen : QString());
    }
    const QString sizes = formatCounts(run.sweep.sizes);
    if (!isSolved(run))
        return Tr::tr("The kernel is right at the sizes that you chose: %1. To check the whole exercise, run it "
                      "without choosing sizes.")
            .arg(sizes);
    const auto warnsOfCode = [](const Diagnostic& one) { return one.severity == Severity::Warning && one.line > 0; };
    return (std::ranges::any_of(result.diagnostics, warnsOfCode)
            ? Tr::tr("Solved, but with warnings: the kernel is right at %1.")
            : Tr::tr("Solved: the kernel is right at %1."))
        .arg(sizes);
}

QString benchSummary(const WorkResult& result, const Run& run)
{
    if (!ranKernel(run))
        return Tr::tr("Only the CPU ran, so no kernel was checked.");
    const QString results = run.lesson.isExercise()
        ? exerciseSummary(result, run)
        : (run.lesson.checkedBy == CheckedBy::Cpu ? Tr::tr("Every result matches the CPU (%1).")
                                                  : Tr::tr("Every result passed its check (%1)."))
              .arg(buildTypeLabel(result.profile.type));
    return results + ' ' + describeChecks(run);
}

QString programSummary(const WorkResult& result)
{
    if (result.hasFinding(FindingId::EmulatorFoundNoFault))
        return result.wasPartlyChecked()
            ? Tr::tr("It ran, with no race or memory error in the part that was checked. Nothing compared its results.")
            : Tr::tr("It ran, with no race or memory error. Nothing compared its results.");
    if (result.hasFinding(FindingId::RanWithoutGpu))
        return Tr::tr("It ran, but with no GPU its kernels did not.");
    return result.profile.isEmulated()
        ? Tr::tr("It ran as EmuRelease, which looks for no races or memory errors.")
        : Tr::tr("It ran, and ended with exit code 0 (%1).").arg(buildTypeLabel(result.profile.type));
}

QString traceSummary(const WorkResult& result)
{
    if (result.outcome == Outcome::Completed && result.trace && result.trace->card)
        return Tr::tr("Estimated for %1. Nothing looked for races or memory errors.").arg(result.trace->card->name);
    if (result.outcome == Outcome::Completed)
        return Tr::tr("Traced. Nothing looked for races or memory errors.");
    const auto cause = std::ranges::find(result.findings, Severity::Blocker, &Finding::severity);
    return result.trace || cause == result.findings.end() ? Tr::tr("It failed. The Trace shows what it did until then.")
                                                          : adviceFor(*cause).seen;
}

} // namespace

void WorkResult::settle()
{
    if (trace) {
        trace->findings = findings;
        trace->outcome = outcome;
        trace->commands = commands;
    }
    if (!run)
        return;
    run->findings = findings;
    run->outcome = outcome;
    run->checks = checks;
    run = withFaultsMarked(*run);
}

void WorkResult::noteRelay(const RelayReport& report)
{
    if (!report.interruption.isEmpty()) {
        QList<Finding> known = outcome == Outcome::Running && run ? run->findings : findings;
        known.removeIf([](const Finding& finding) { // these would blame the program for having been ended
            return finding.id.has(FindingTag::Crash) || finding.id.has(FindingTag::Cancelled)
                || finding.id == FindingId::TryCheck;
        });
        const bool keepsPoints = run && report.outcome == Outcome::Cancelled;
        findings = (keepsPoints ? QList{makeFinding(FindingId::Cancelled)} : report.interruption) + known;
        diagnostics = withFindings({}, findings);
    }
    findings << report.notes;
    diagnostics = withFindings(diagnostics, report.notes);
    commands = report.commands + commands;
    outcome = report.outcome;
    if (run) {
        run->host = report.host;
        run->commands = report.commands + run->commands;
        run->outcome = outcome;
    }
    if (trace)
        trace->host = report.host;
    if (outcome != Outcome::Running)
        settle();
}

void WorkResult::mapPaths(const std::function<QString(const QString&)>& map)
{
    buildOutput = map(buildOutput);
    output = map(output);
    if (trace) {
        trace->folder = map(trace->folder);
        for (LaunchEstimate& estimate : trace->estimates)
            for (CostlyLine& line : estimate.lines)
                line.file = map(line.file);
    }
    for (Diagnostic& diagnostic : diagnostics)
        diagnostic.file = map(diagnostic.file);
    for (Finding& finding : findings) {
        finding.evidence = map(finding.evidence);
        std::ranges::transform(finding.arguments, finding.arguments.begin(), map);
    }
}

QString summarise(const WorkResult& result)
{
    const std::optional<Run>& run = result.run;
    const QString type = buildTypeLabel(result.profile.type);
    if (result.outcome == Outcome::Cancelled)
        return Tr::tr("Cancelled.");
    if (result.task == Task::Trace && !result.hasFinding(FindingId::BuildFailed))
        return traceSummary(result);
    if (result.outcome == Outcome::Failed && result.program.isEmpty()) {
        const Finding cause = result.findings.value(0);
        return cause.id.has(FindingTag::Connection) ? adviceFor(cause).seen : Tr::tr("It did not build.");
    }
    if (result.hasFinding(FindingId::NvccRejects))
        return Tr::tr("nvcc rejects this code, so it would not build for a GPU.");
    if (result.outcome == Outcome::Failed && run && run->lesson.isExercise())
        return exerciseSummary(result, *run);
    if (result.outcome == Outcome::Failed && result.task == Task::Run
        && std::ranges::any_of(result.findings, isFaultInCode))
        return Tr::tr("It built, but there is a fault in the code.");
    if (result.outcome == Outcome::Failed)
        return result.task == Task::Check ? Tr::tr("The check failed.") : Tr::tr("It built, but the run failed.");
    if (result.hasFinding(FindingId::SourcesChanged))
        return adviceFor(makeFinding(FindingId::SourcesChanged)).seen;
    if (result.task == Task::Build)
        return Tr::tr("Built (%1).").arg(type);
    if (result.task == Task::Run)
        return run ? benchSummary(result, *run) : programSummary(result);

    if (result.checks)
        return describeChecks(*result.checks, Lesson(), !result.profile.isEmulated());
    const QString checker = result.sanitizer.isEmpty() ? type : "compute-sanitizer";
    return (result.hasWarning() ? Tr::tr("%1 found no fault, but there are warnings.") : Tr::tr("%1 found no fault."))
        .arg(checker);
}

} // namespace warpdesk
