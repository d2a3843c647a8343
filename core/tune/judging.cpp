#include "core/tune/judging.h"

#include "core/build/diagnostics.h"
#include "core/findings/catalogue.h"
#include "core/run/occupancy.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

// Samples that are taken in turn can show a smaller difference than two Runs can.
constexpr double smallestLead = 0.01;

bool showsHang(const Finding& finding)
{
    return finding.id == FindingId::SettingHung || finding.id == FindingId::EmuEndlessWait
        || finding.evidence.contains("cudaErrorLaunchTimeout");
}

bool showsRefusedLaunch(const Finding& finding)
{
    static const QRegularExpression refusal(
        "After the launch: cudaError(InvalidConfiguration|InvalidValue|LaunchOutOfResources)");
    return finding.id == FindingId::EmuLaunchFailed || finding.evidence.contains(refusal);
}

bool showsWrongCode(const Finding& finding)
{
    return isFaultInCode(finding) || finding.id == FindingId::KernelFailed || finding.id.has(FindingTag::Crash)
        || finding.id == FindingId::ReferenceIncomplete || finding.id == FindingId::ReferenceNotRepeatable;
}

Timing timingOfSamples(Clock clock, QList<Seconds> samples)
{
    std::ranges::sort(samples);
    const auto quantile = [&](qsizetype quarters) { return samples[(samples.size() - 1) * quarters / 4]; };
    return {clock, quantile(2), quantile(1), quantile(3), {}, {}};
}

std::optional<KernelResources> resourcesIn(const Run& run, int blockSize)
{
    const int threadSlots = threadSlotsOf(run);
    if (run.occupancy.isEmpty() || threadSlots <= 0)
        return std::nullopt;
    const Occupancy& kernel = run.occupancy.last();
    const Residency* held = kernel.residencyAt(kernel.fixedBlockSize != 0 ? kernel.fixedBlockSize : blockSize);
    if (held == nullptr)
        return std::nullopt;
    return KernelResources{kernel.registers, kernel.localBytes, held->sharedBytes, held->shareOf(threadSlots)};
}

} // namespace

TuningTrial trialOfFailedBuild(qint64 setting, const Build& build)
{
    Finding cause = build.findings.value(0, makeFinding(FindingId::BuildFailed));
    const QList<Diagnostic> diagnostics = parseDiagnostics(build.output);
    if (const auto error = std::ranges::find(diagnostics, Severity::Blocker, &Diagnostic::severity);
        error != diagnostics.end())
        cause.evidence = error->file.isEmpty()
            ? error->message
            : QString("%1:%2: %3").arg(error->file, QString::number(error->line), error->message);
    return {.setting = setting, .verdict = TrialVerdict::BuildFailed, .cause = cause};
}

TuningTrial trialOfFindings(qint64 setting, const QList<Finding>& findings)
{
    QList<Finding> blockers
        = hasFinding(findings, FindingId::OwnProgramTimedOut) || hasFinding(findings, FindingId::ProgramHung)
        ? QList{makeFinding(FindingId::SettingHung)}
        : findings;
    blockers.removeIf([](const Finding& finding) { return finding.severity != Severity::Blocker; });
    static const QRegularExpression copyFolder(
        R"(\A.*/tuning/[0-9a-f]{16}/)"); // the lines are those of the user's files
    for (Finding& blocker : blockers)
        blocker.arguments.replaceInStrings(copyFolder, {});
    for (const auto& [shows, verdict] :
        {std::pair(&showsHang, TrialVerdict::Hung), std::pair(&showsRefusedLaunch, TrialVerdict::LaunchFailed),
            std::pair(&showsWrongCode, TrialVerdict::Wrong)})
        if (std::ranges::any_of(blockers, shows))
            return {.setting = setting, .verdict = verdict, .cause = blockers.first()};
    if (blockers.isEmpty())
        return {setting, TrialVerdict::Correct};
    return {.setting = setting, .verdict = TrialVerdict::LaunchFailed, .cause = blockers.first()};
}

TuningTrial trialOfContender(qint64 setting, const Contender& contender)
{
    const Run& run = contender.run;
    if (contender.hungAt)
        return trialOfFindings(setting, {makeFinding(FindingId::SettingHung)});
    TuningTrial trial = trialOfFindings(setting, run.findings);
    if (trial.verdict != TrialVerdict::Correct)
        return trial;
    QList<Seconds> samples;
    const Point* timed = nullptr;
    for (const Point& point : run.points) {
        if (point.timing) {
            samples << point.timing->samples;
            timed = &point;
        }
    }
    if (samples.isEmpty()) { // its size was left out, as for want of memory
        return {.setting = setting,
            .verdict = TrialVerdict::LaunchFailed,
            .cause = run.findings.value(0, makeFinding(FindingId::NothingMeasured))};
    }
    trial.timing = timingOfSamples(timed->timing->clock, samples);
    trial.resources = resourcesIn(run, timed->blockSize);
    return trial;
}

bool mayBeCrowdedOut(const Contender& contender)
{
    if (contender.hungAt) // no company makes a small size that slow
        return *contender.hungAt == 0 || *contender.hungAt == contender.run.sweep.sizes.last();
    const QList<Finding>& findings = contender.run.findings;
    return trialOfContender(0, contender).verdict == TrialVerdict::LaunchFailed
        && std::ranges::none_of(findings, showsRefusedLaunch);
}

QList<qint64> tiesWith(const TuningTrial& best, const QList<TuningTrial>& trials)
{
    QList<qint64> ties;
    for (const TuningTrial& trial : trials)
        if (trial.timing && trial.setting != best.setting
            && (trial.timing->median <= best.timing->median * (1 + smallestLead)
                || trial.timing->lowerQuartile <= best.timing->upperQuartile))
            ties << trial.setting;
    return ties;
}

} // namespace warpdesk
