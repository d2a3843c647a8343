#include "core/tune/tuning_words.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/findings/catalogue.h"
#include "core/run/curves.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostTiesNamed = 3;

QString describeRightSettings(const Tuning& tuning)
{
    const qsizetype right = countOf(TrialVerdict::Correct, tuning);
    QString text = right == 1 ? Tr::tr("%1 of %2 settings is right.") : Tr::tr("%1 of %2 settings are right.");
    if (tuning.trials.size() < tuning.space.count())
        text = Tr::tr("Right so far: %1 of the %2 tried.");
    else if (tuning.space.count() == 1)
        return right == 1 ? Tr::tr("The only setting is right.") : Tr::tr("The only setting failed.");
    return text.arg(right).arg(tuning.trials.size());
}

QString describeTiedSettings(const Tuning& tuning)
{
    QStringList named;
    for (const qint64 setting : tuning.ties.mid(0, mostTiesNamed))
        named << tuning.space.describe(setting);
    if (tuning.ties.size() > mostTiesNamed)
        named << Tr::tr("and %1 more").arg(tuning.ties.size() - mostTiesNamed);
    return Tr::tr("It ties with %1: their times cannot be told apart.").arg(named.join("; "));
}

QString describeBestSetting(const Tuning& tuning, const TuningTrial& best)
{
    const double seconds = secondsOf(best, tuning).value();
    QString text = Tr::tr("%1 is the fastest: %2 at %3.");
    if (!tuning.ties.isEmpty())
        text = Tr::tr("%1 is among the fastest: %2 at %3.");
    else if (countOf(TrialVerdict::Correct, tuning) == 1)
        text = Tr::tr("%1 is the only setting found to be right: %2 at %3.");
    QStringList sentences{text.arg(tuning.space.describe(best.setting), formatValue(seconds, Unit::Time),
        describeSize(tuning.conditions.sweep.sizes.value(0), tuning.conditions.lesson))};
    if (!tuning.ties.isEmpty())
        sentences << describeTiedSettings(tuning);
    double slowest = seconds;
    for (const TuningTrial& trial : tuning.trials)
        slowest = std::max(slowest, secondsOf(trial, tuning).value_or(0));
    if (slowest >= 1.1 * seconds)
        sentences << Tr::tr("The slowest takes %1 as long.").arg(formatValue(slowest / seconds, Unit::Ratio, 2));
    return sentences.join(' ');
}

} // namespace

bool isTimed(const Tuning& tuning)
{
    return tuning.conditions.origin != Origin::Emulated && !tuning.conditions.profile.isEmulated();
}

std::optional<double> secondsOf(const TuningTrial& trial, const Tuning& tuning)
{
    if (trial.verdict != TrialVerdict::Correct || !trial.timing || trial.timing->median.count() <= 0
        || !isTimed(tuning))
        return std::nullopt;
    return trial.timing->median.count();
}

const TuningTrial* bestTrial(const Tuning& tuning)
{
    if (!tuning.best || tuning.outcome != Outcome::Completed)
        return nullptr;
    const TuningTrial* best = tuning.trialOf(*tuning.best);
    return best != nullptr && secondsOf(*best, tuning) ? best : nullptr;
}

std::optional<double> shareOfBest(const TuningTrial& trial, const Tuning& tuning)
{
    const TuningTrial* best = bestTrial(tuning);
    const std::optional<double> seconds = secondsOf(trial, tuning);
    return best != nullptr && seconds ? std::optional(best->timing->median.count() / *seconds) : std::nullopt;
}

Leader leadOf(const TuningTrial& trial, const Tuning& tuning)
{
    const bool isBest = trial.setting == tuning.best;
    if ((!isBest && !std::ranges::binary_search(tuning.ties, trial.setting)) || bestTrial(tuning) == nullptr)
        return Leader::None;
    return isBest ? Leader::Best : Leader::Tie;
}

qsizetype countOf(TrialVerdict verdict, const Tuning& tuning)
{
    const qsizetype unlisted = verdict == TrialVerdict::Untried ? tuning.space.count() - tuning.trials.size() : 0;
    return unlisted + std::ranges::count(tuning.trials, verdict, &TuningTrial::verdict);
}

QString trialVerdictLabel(TrialVerdict verdict)
{
    switch (verdict) {
    case TrialVerdict::Correct:
        return Tr::tr("correct");
    case TrialVerdict::BuildFailed:
        return Tr::tr("did not build");
    case TrialVerdict::LaunchFailed:
        return Tr::tr("could not launch");
    case TrialVerdict::Hung:
        return Tr::tr("hung");
    case TrialVerdict::Wrong:
        return Tr::tr("wrong");
    case TrialVerdict::Untried:
        return Tr::tr("not tried");
    }
    return {};
}

QString leadLabel(Leader lead)
{
    if (lead == Leader::None)
        return {};
    return lead == Leader::Best ? Tr::tr("best") : Tr::tr("tie");
}

QString describeTrialCause(const TuningTrial& trial)
{
    return trial.cause ? (adviceFor(*trial.cause).seen + ' ' + trial.cause->evidence.section('\n', 0, 0)).trimmed()
                       : QString();
}

QString describeTuning(const Tuning& tuning)
{
    QStringList sentences;
    if (tuning.outcome == Outcome::Cancelled)
        sentences << Tr::tr("The search was cancelled.");
    else if (tuning.outcome == Outcome::Failed && !hasFinding(tuning.findings, FindingId::TuneNoneCorrect))
        sentences << Tr::tr("The search failed.");
    const TuningTrial* best = bestTrial(tuning);
    if (best != nullptr)
        sentences << describeBestSetting(tuning, *best);
    if (tuning.trials.isEmpty())
        sentences << (tuning.outcome == Outcome::Running ? Tr::tr("Building the first settings…")
                                                         : Tr::tr("No setting has been tried."));
    else if (best == nullptr || countOf(TrialVerdict::Correct, tuning) < tuning.space.count())
        sentences << describeRightSettings(tuning);
    if (const qsizetype untried = countOf(TrialVerdict::Untried, tuning); untried > 0 && !tuning.trials.isEmpty())
        sentences << Tr::tr("Still to try: %1.").arg(untried);
    return sentences.join(' ');
}

QString describeTuningChecks(const Tuning& tuning)
{
    const qsizetype right = countOf(TrialVerdict::Correct, tuning);
    if (tuning.outcome == Outcome::Running || right == 0)
        return {};
    if (!isTimed(tuning)) {
        const Run& run = tuning.conditions;
        const QString results = run.sweep.sizes.isEmpty()
            ? QString()
            : Tr::tr("Results were checked up to %1.").arg(describeSize(run.sweep.sizes.first(), run.lesson));
        return (results + ' ' + describeChecks(tuning.checks.value_or(Checks()), tuning.conditions.lesson, false))
            .trimmed();
    }
    if (bestTrial(tuning) == nullptr || !tuning.checks)
        return Tr::tr("Those marked correct had only their results checked, and may still have a race.");
    const QString ofBest = describeChecks(*tuning.checks, tuning.conditions.lesson, true);
    return right == 1 ? ofBest
                      : Tr::tr("For the best setting: %1 The others had only their results checked.").arg(ofBest);
}

QString whyNoBest(const Tuning& tuning)
{
    if (bestTrial(tuning) != nullptr)
        return {};
    if (tuning.outcome == Outcome::Running)
        return Tr::tr("There is no best setting until the search ends.");
    if (!tuning.trials.isEmpty() && !isTimed(tuning))
        return Tr::tr("There is no best setting, since only a GPU can time them.");
    if (tuning.outcome == Outcome::Cancelled)
        return Tr::tr("There is no best setting, since the search was cancelled. Tune again to go on from here.");
    if (!tuning.trials.isEmpty() && countOf(TrialVerdict::Correct, tuning) == 0)
        return Tr::tr("There is no best setting, since none is right.");
    return Tr::tr("There is no best setting, since the search failed.");
}

QString describeWritten(const Tuning& tuning, const QStringList& files)
{
    const QString setting = tuning.space.describe(tuning.best.value());
    return files.isEmpty() ? Tr::tr("The project has %1 already, so no file changed.").arg(setting)
                           : Tr::tr("Wrote %1 into %2.").arg(setting, files.join(", "));
}

} // namespace warpdesk
