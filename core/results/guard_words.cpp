#include "core/results/guard_words.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/results/comparison.h"
#include "core/run/lesson_text.h"
#include "core/run/verdict.h"

#include <QLocale>

namespace warpdesk {
namespace {

QString guardedName(const RunEntry& entry)
{
    return entry.withShortName().name;
}

QString amountText(double amount, Basis basis)
{
    return basis == Basis::Times ? formatValue(amount, Unit::Time, 4)
                                 : Tr::tr("%1 transactions").arg(QLocale().toString(amount, 'f', 0));
}

QString growthText(const SeriesRuling& one)
{
    const double rounded = std::round(one.growth() * 1e4) / 1e4;
    return rounded == 0 ? formatValue(0, Unit::Share) : (rounded > 0 ? "+" : "") + formatValue(rounded, Unit::Share);
}

QString rulingLabel(Ruling ruling)
{
    if (ruling == Ruling::Passed)
        return Tr::tr("passed");
    if (ruling == Ruling::WithinNoise)
        return Tr::tr("within noise");
    return ruling == Ruling::Slower ? Tr::tr("over the limit") : Tr::tr("not judged");
}

QString howToCount(const Run& run)
{
    const QString work
        = lessonIds().contains(run.lesson.id) && run.project.isEmpty() ? run.lesson.id : QString("PROJECT");
    return Tr::tr("Make both Runs with: %1").arg("warpdesk run " + work + " --count-accesses --out RUN.json");
}

QString mostWastefulLine(const Run& run, const QString& series)
{
    QList<AccessCount> counts = run.accesses.value_or(QList<AccessCount>());
    counts.removeIf([&](const AccessCount& count) { return count.series != series || !count.isWasteful(); });
    if (counts.isEmpty())
        return {};
    const AccessCount worst = std::ranges::max(counts, {}, [](const AccessCount& count) {
        return static_cast<double>(count.transactions) - static_cast<double>(count.ideal);
    });
    return Tr::tr("The most are wasted at %1:%2 (%3).")
        .arg(worst.file, QString::number(worst.line), lineCosts({worst}).first().brief);
}

QString explainSlower(const SeriesRuling& one, const RunEntry& entry, const QString& baseline)
{
    const QString sentence = one.basis == Basis::Times
        ? Tr::tr("“%1” is slower than “%2”: at %3, %4 takes %5 longer.")
        : Tr::tr("“%1” costs more than “%2”: at %3, %4 makes %5 more memory transactions.");
    const QString said = sentence.arg(guardedName(entry), baseline, describePosition(one.x, entry.run),
        seriesLabel({entry}, one.series), formatValue(one.growth(), Unit::Share));
    return one.basis == Basis::Counts ? (said + ' ' + mostWastefulLine(entry.run, one.series)).trimmed() : said;
}

QString whyUnjudged(const SeriesRuling& one, const Run& run, const Guard& guard)
{
    const Run& baseline = guard.baseline->run;
    const QString series = seriesLabel({*guard.baseline}, one.series);
    switch (one.ruling) {
    case Ruling::BadBaseline:
        return verdictOf(baseline) == RunVerdict::Wrong ? Tr::tr("The baseline has a wrong result.")
                                                        : Tr::tr("The baseline failed or was cancelled.");
    case Ruling::OtherWork:
        return run.lesson.id != baseline.lesson.id
            ? Tr::tr("It is of the benchmark “%1”, and the baseline is of “%2”.").arg(run.lesson.id, baseline.lesson.id)
            : Tr::tr("It has another kind of sweep, other shapes or another cache policy than the baseline.");
    case Ruling::OtherOrigin:
        return Tr::tr("One of the two ran on the CPU emulator, and the other did not.");
    case Ruling::OtherHardware:
        return Tr::tr("It ran on %1, and the baseline on %2.")
            .arg(chipFor(run, guard.role), chipFor(baseline, guard.role));
    case Ruling::OtherBuild:
        return Tr::tr("It was built as %1, and the baseline as %2.")
            .arg(buildTypeLabel(run.buildType()), buildTypeLabel(baseline.buildType()));
    case Ruling::OtherCompiler:
        return Tr::tr("The two were optimised by different compilers, which changes the counts.") + ' '
            + howToCount(run);
    case Ruling::NoKernel:
        return Tr::tr("The baseline has no result for a kernel, or for the series that was chosen.");
    case Ruling::Uncounted:
        return Tr::tr("Emulated times say nothing about a GPU, and the memory accesses were not counted in both Runs.")
            + ' ' + howToCount(run);
    case Ruling::Missing:
        return Tr::tr("It has no result for %1, which the baseline has.").arg(series);
    case Ruling::NothingInCommon:
        return one.basis == Basis::Times ? Tr::tr("It shares no size with the baseline for %1.").arg(series)
                                         : Tr::tr("%1 was counted at other sizes than in the baseline.").arg(series);
    case Ruling::SizeMissing:
        return Tr::tr("It has no time for %1 at %2, where the baseline has one.")
            .arg(series, describePosition(one.x, baseline));
    case Ruling::Disturbed:
        return Tr::tr("Other programs were using the CPU while %1 was timed.").arg(series);
    case Ruling::TooNoisy:
        return Tr::tr("%1 takes %2 longer, but its times vary too much to be sure. Run it again with more --samples, "
                      "on an idle GPU.")
            .arg(series, formatValue(one.growth(), Unit::Share));
    default:
        return {};
    }
}

QString explainRuling(const SeriesRuling& one, const RunEntry& entry, const Guard& guard)
{
    const QString name = guardedName(entry);
    switch (one.ruling) {
    case Ruling::Passed:
        return {};
    case Ruling::WithinNoise:
        return Tr::tr("In “%1”, %2 takes %3 longer at %4, which is within noise.")
            .arg(name, seriesLabel({entry}, one.series), formatValue(one.growth(), Unit::Share),
                describePosition(one.x, entry.run));
    case Ruling::Slower:
        return explainSlower(one, entry, guardedName(*guard.baseline));
    case Ruling::Wrong:
        return Tr::tr("“%1” has a wrong result.").arg(name);
    case Ruling::Unfinished:
        return (entry.run.outcome == Outcome::Cancelled ? Tr::tr("“%1” was cancelled.") : Tr::tr("“%1” failed."))
            .arg(name);
    default:
        return Tr::tr("“%1” cannot be judged. %2").arg(name, whyUnjudged(one, entry.run, guard));
    }
}

} // namespace

QList<QStringList> guardTable(const Guard& guard)
{
    QList<QStringList> rows;
    for (const RunRuling& run : guard.runs)
        for (const SeriesRuling& one : run.series)
            if (one.wasCompared())
                rows.append({guardedName(run.entry), seriesLabel({run.entry}, one.series),
                    describePosition(one.x, run.entry.run), amountText(one.baseline, one.basis),
                    amountText(one.value, one.basis), growthText(one), rulingLabel(one.ruling)});
    if (!rows.isEmpty())
        rows.prepend({Tr::tr("Run"), Tr::tr("Series"), Tr::tr("At"), Tr::tr("Baseline"), Tr::tr("This Run"),
            Tr::tr("Difference"), Tr::tr("Verdict")});
    return rows;
}

QStringList explainGuard(const Guard& guard)
{
    QStringList sentences;
    bool usedCounts = false;
    for (const RunRuling& run : guard.runs) {
        for (const SeriesRuling& one : run.series.isEmpty() ? QList{SeriesRuling{{}, {}, run.ruling}} : run.series) {
            sentences << explainRuling(one, run.entry, guard);
            usedCounts |= one.wasCompared() && one.basis == Basis::Counts;
        }
    }
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    if (guard.skipped > 0)
        sentences << Tr::tr("Files that could not be read, and so were not judged: %1.").arg(guard.skipped);
    if (guard.runs.isEmpty())
        sentences << Tr::tr("The guard needs two Runs: the baseline first, and then the one to judge.");
    if (usedCounts)
        sentences << Tr::tr("With no GPU, this goes by the emulator's counts. They show memory traffic, and not "
                            "arithmetic, caches or occupancy.");
    const QString limit = formatValue(guard.share, Unit::Share, 6);
    if (guard.passes())
        return sentences
            << Tr::tr("The guard passed, with a limit of %1 over “%2”.").arg(limit, guardedName(*guard.baseline));
    return sentences << Tr::tr("The guard failed, with a limit of %1.").arg(limit);
}

} // namespace warpdesk
