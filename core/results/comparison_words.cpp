#include "core/results/comparison_words.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/run/anonymous_run.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostRunsAcross = 4;

QString timeOf(const Placing& placing)
{
    return placing.time ? formatValue(placing.time->value, Unit::Time) : "–";
}

QString placingText(const Placing& placing, const Run& run)
{
    return placing.time ? describePosition(placing.time->x, run) : "–";
}

QString hardwareForOthers(Run run)
{
    if (!run.host.isEmpty())
        run.host = anonymiserFor(run)(run.host);
    return hardwareOf(run);
}

QString interpretPair(const RunComparison& comparison)
{
    const qsizetype other = 1 - *comparison.baseline;
    const Placing& placing = comparison.placings[other];
    const QString name = comparison.entries[other].name;
    const QString baseline = comparison.entries[*comparison.baseline].name;
    if (placing.standing == Standing::Wrong)
        return Tr::tr("“%1” has a wrong result, so it is not measured against “%2”.").arg(name, baseline);
    if (placing.standing == Standing::Emulated)
        return Tr::tr(
            "“%1” ran on the CPU emulator, whose times say nothing about “%2”. Its CPU series can be compared.")
            .arg(name, baseline);
    if (placing.standing == Standing::Disturbed)
        return Tr::tr("Other programs were using the CPU while “%1” ran, so this series is not measured against “%2”. "
                      "Close them and run it again.")
            .arg(name, baseline);
    if (!placing.speed)
        return Tr::tr("“%1” has no time for this series at any size of “%2”.").arg(name, baseline);
    const QString where = placingText(placing, comparison.entries[other].run);
    if (placing.standing == Standing::WithinNoise)
        return Tr::tr("At %1, the difference between “%2” and “%3” is within noise.").arg(where, name, baseline);
    return Tr::tr("At %1, “%2” is %3 than “%4”.").arg(where, name, describeStanding(placing), baseline);
}

} // namespace

QString describeStanding(const Placing& placing)
{
    switch (placing.standing) {
    case Standing::Baseline:
        return Tr::tr("baseline");
    case Standing::Faster:
        return Tr::tr("%1 faster").arg(formatValue(*placing.speed, Unit::Ratio));
    case Standing::Slower:
        return Tr::tr("%1 slower").arg(formatValue(1 / *placing.speed, Unit::Ratio));
    case Standing::WithinNoise:
        return Tr::tr("within noise");
    case Standing::Wrong:
        return Tr::tr("a wrong result");
    case Standing::Emulated:
        return Tr::tr("emulated");
    case Standing::Disturbed:
        return Tr::tr("the CPU was busy");
    case Standing::Untimed:
        return Tr::tr("not timed");
    case Standing::NothingInCommon:
        return Tr::tr("no shared size");
    }
    return {};
}

QString describeVerdict(const Placing& placing, const Run& run)
{
    if (placing.standing == Standing::Wrong)
        return verdictLabel(run);
    if (!placing.isComplete)
        return Tr::tr("incomplete: %1").arg(describeStanding(placing));
    return run.lesson.isExercise() ? Tr::tr("%1: %2").arg(verdictLabel(run), describeStanding(placing))
                                   : describeStanding(placing);
}

QString comparisonTitle(const RunComparison& comparison)
{
    QStringList subjects;
    for (const RunEntry& entry : comparison.entries)
        subjects << subjectOf(entry.run);
    subjects.removeDuplicates();
    const QString subject = subjects.size() <= 2 ? subjects.join(", ") : Tr::tr("%1 programs").arg(subjects.size());
    return comparison.series.isEmpty()
        ? subject
        : Tr::tr("%1: %2").arg(subject, seriesLabel(comparison.entries, comparison.series));
}

QString interpret(const RunComparison& comparison)
{
    if (comparison.entries.size() < 2)
        return {};
    const auto count
        = [&](Standing standing) { return std::ranges::count(comparison.placings, standing, &Placing::standing); };
    if (!comparison.baseline && count(Standing::Disturbed) > 0)
        return Tr::tr("Other programs were using the CPU while this series was timed, so no Run is called faster. "
                      "Close them and run again.");
    if (!comparison.baseline)
        return Tr::tr("No Run is called faster, because none has both a right result and a real (not emulated) time "
                      "for this series.");
    if (comparison.entries.size() == 2)
        return interpretPair(comparison);
    const QString& baseline = comparison.entries[*comparison.baseline].name;
    QString sentence = count(Standing::Faster) + count(Standing::Slower) + count(Standing::WithinNoise) == 0
        ? Tr::tr("No other Run can be measured against “%1”.").arg(baseline)
        : Tr::tr("Against “%1”: %2 faster, %3 slower and %4 within noise.")
              .arg(baseline, QString::number(count(Standing::Faster)), QString::number(count(Standing::Slower)),
                  QString::number(count(Standing::WithinNoise)));
    if (const auto wrong = count(Standing::Wrong); wrong > 0)
        sentence += ' ' + Tr::tr("With a wrong result: %1.").arg(wrong);
    if (const auto disturbed = count(Standing::Disturbed); disturbed > 0)
        sentence += ' ' + Tr::tr("Timed while the CPU was busy: %1.").arg(disturbed);
    if (const auto rest = count(Standing::Emulated) + count(Standing::Untimed) + count(Standing::NothingInCommon);
        rest > 0)
        sentence += ' ' + Tr::tr("With no real time to compare: %1.").arg(rest);
    return sentence;
}

QString explainNoise()
{
    return Tr::tr(
        "Two times are within noise if their quartile ranges overlap, or their medians differ by less than %1.")
        .arg(formatValue(smallestChange, Unit::Share));
}

QList<QStringList> placingsTable(const RunComparison& comparison)
{
    QList<QStringList> rows{
        {Tr::tr("Run"), Tr::tr("Ran on"), Tr::tr("Build"), Tr::tr("At"), Tr::tr("Time"), Tr::tr("Verdict")}};
    for (qsizetype index = 0; index < comparison.entries.size(); ++index) {
        const RunEntry& entry = comparison.entries[index];
        const Placing& placing = comparison.placings[index];
        QString label = entry.label(placing.series);
        if (placing.series != comparison.series)
            label = Tr::tr("%1: %2").arg(label, seriesLabel({entry}, placing.series));
        rows.append({label, hardwareForOthers(entry.run), buildTypeLabel(entry.run.buildType()),
            placingText(placing, entry.run), timeOf(placing), describeVerdict(placing, entry.run)});
    }
    return rows;
}

QList<QStringList> everySeriesTable(const RunComparison& comparison)
{
    const QList<RunEntry>& entries = comparison.entries;
    if (entries.size() < 2 || entries.size() > mostRunsAcross)
        return {};
    QList<QStringList> rows{{Tr::tr("Series")}};
    for (const RunEntry& entry : entries)
        rows.first() << entry.label();
    for (const Series& series : seriesIn(entries)) {
        const RunComparison one = compareGroup(entries, series.id, comparison.baselinePath());
        QStringList row{seriesLabel(entries, series.id)};
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const Placing& placing = one.placings[index];
            if (!placing.time || placing.series != series.id)
                row << "–";
            else if (placing.speed || placing.standing == Standing::Disturbed)
                row << Tr::tr("%1, %2").arg(timeOf(placing), describeStanding(placing));
            else if (placing.standing == Standing::Baseline)
                row << Tr::tr("%1 at %2, baseline").arg(timeOf(placing), placingText(placing, entries[index].run));
            else
                row << Tr::tr("%1 at %2").arg(timeOf(placing), placingText(placing, entries[index].run));
        }
        if (row.count("–") < entries.size())
            rows << row;
    }
    return rows;
}

} // namespace warpdesk
