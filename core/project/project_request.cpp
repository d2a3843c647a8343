#include "core/project/project_request.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/build_backend.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

QString exerciseSummary(const ProjectResult& result, const Run* run)
{
    if (result.outcome == Outcome::Failed) {
        const auto cause = std::ranges::find(result.findings, Severity::Blocker, &Finding::severity);
        return Tr::tr("Not solved yet. %1").arg(cause != result.findings.end() ? adviceFor(*cause).seen : QString());
    }
    const QString sizes = formatCounts(run->sweep.sizes);
    if (!isSolved(*run))
        return Tr::tr("Right at %1. Leave out the sizes to check the whole exercise.").arg(sizes);
    const auto warnsOfCode = [](const Diagnostic& one) { return one.severity == Severity::Warning && one.line > 0; };
    return (std::ranges::any_of(result.diagnostics, warnsOfCode)
            ? Tr::tr("Solved, but with warnings: the kernel is right at %1.")
            : Tr::tr("Solved: the kernel is right at %1."))
        .arg(sizes);
}

QString benchSummary(const ProjectResult& result, const Run& run)
{
    if (!ranKernel(run))
        return Tr::tr("Only the CPU ran, so no kernel was checked.");
    const QString results = run.lesson.isExercise()
        ? exerciseSummary(result, &run)
        : Tr::tr("Every result matches the CPU (%1).").arg(buildTypeLabel(result.profile.type));
    return results + ' ' + describeChecks(run);
}

QString programSummary(const ProjectResult& result)
{
    if (result.hasFinding(FindingId::EmulatorFoundNoFault))
        return result.wasPartlyChecked()
            ? Tr::tr("It ran, with no race or memory error in the part that was checked. Nothing compared its results.")
            : Tr::tr("It ran, with no race or memory error. Nothing compared its results.");
    return result.profile.isEmulated()
        ? Tr::tr("It ran as EmuRelease, which looks for no races or memory errors.")
        : Tr::tr("It ran, and ended with exit code 0 (%1).").arg(buildTypeLabel(result.profile.type));
}

} // namespace

void requireUsable(const ProgramInput& input)
{
    std::ignore = splitWords(input.arguments);
    Lesson any;
    any.maximumSize = qint64{1} << 48;
    any.defaultSizes = {1};
    any.defaultBlockSize = 1;
    std::ignore = makeSweep(any, input.sizes, input.blockSizes);
}

BuildType typeWithLines(const Project& project)
{
    return project.system ? backendOf(*project.system).traits.typeWithLines : BuildType::Profile;
}

Run withEndingOf(const ProjectResult& result, Run run)
{
    run.findings = result.findings;
    run.outcome = result.outcome;
    run.checks = result.checks;
    return withFaultsMarked(run);
}

QString summarise(const ProjectResult& result, const Run* run)
{
    const QString type = buildTypeLabel(result.profile.type);
    if (result.outcome == Outcome::Cancelled)
        return Tr::tr("Cancelled.");
    if (result.outcome == Outcome::Failed && result.program.isEmpty()) {
        const Finding cause = result.findings.value(0);
        return cause.id.has(FindingTag::Connection) ? adviceFor(cause).seen : Tr::tr("It did not build.");
    }
    if (result.hasFinding(FindingId::NvccRejects))
        return Tr::tr("nvcc rejects this code, so it would not build for a GPU.");
    if (result.outcome == Outcome::Failed && run != nullptr && run->lesson.isExercise())
        return exerciseSummary(result, run);
    if (result.outcome == Outcome::Failed)
        return result.task == Task::Check ? Tr::tr("The check failed.") : Tr::tr("It built, but the run failed.");
    if (result.hasFinding(FindingId::SourcesChanged))
        return adviceFor(makeFinding(FindingId::SourcesChanged)).seen;
    if (result.task == Task::Build)
        return Tr::tr("Built (%1).").arg(type);
    if (result.task == Task::Run)
        return run != nullptr ? benchSummary(result, *run) : programSummary(result);

    if (result.checks)
        return describeChecks(*result.checks, !result.profile.isEmulated());
    const QString checker = result.sanitizer.isEmpty() ? type : "compute-sanitizer";
    return (result.hasWarning() ? Tr::tr("%1 found no fault, but there are warnings.") : Tr::tr("%1 found no fault."))
        .arg(checker);
}

} // namespace warpdesk
