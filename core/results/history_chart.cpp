#include "core/results/history_chart.h"

#include "core/base/tr.h"
#include "core/results/comparison.h"
#include "core/run/verdict.h"

#include <QLocale>

namespace warpdesk {
namespace {

QString historyName(const RunEntry& entry)
{
    return entry.run.commit ? shortCommit(*entry.run.commit)
                            : QLocale().toString(entry.run.started.toLocalTime(), Tr::tr("d MMM HH:mm"));
}

QList<QStringList> historyTable(const History& history, const QString& firstHeading)
{
    QList<QStringList> rows{{firstHeading}};
    for (const Curve& curve : history.curves)
        rows.first() << curve.label;
    for (qsizetype index = 0; index < history.entries.size(); ++index) {
        const Run& run = history.entries[index].run;
        QStringList row{historyName(history.entries[index])};
        for (const Curve& curve : history.curves) {
            if (const std::optional<CurvePoint> point = curve.at(History::xOf(index)))
                row << (history.basis == Basis::Times ? formatValue(point->value, Unit::Time, 4)
                                                      : QLocale().toString(point->value, 'f', 0));
            else
                row << (verdictOf(run) == RunVerdict::Right ? QString("–") : verdictLabel(run));
        }
        rows << row;
    }
    return rows;
}

// The latest change is the news, and of the kernels that changed then, the one that lost most.
QString interpretHistory(const History& history)
{
    if (history.entries.size() < 2)
        return Tr::tr("A history needs more than one Run of the same program.");
    std::optional<Change> latest;
    QString kernel;
    for (const Curve& curve : history.curves) {
        for (qsizetype index = 1; index < curve.points.size(); ++index) {
            const Change change = changeBetween(curve.points[index], curve.points[index - 1]);
            if (change.standing != Standing::WithinNoise
                && (!latest || std::pair(change.x, -change.speed) > std::pair(latest->x, -latest->speed))) {
                latest = change;
                kernel = curve.label;
            }
        }
    }
    if (!latest)
        return Tr::tr("From one Run to the next, no kernel changed by more than %1 and its noise.")
            .arg(formatValue(smallestChange, Unit::Share));
    const bool isGain = latest->speed > 1;
    QString sentence = isGain ? Tr::tr("The latest change came with %1, where %2 became %3 faster.")
                              : Tr::tr("The latest change came with %1, where %2 became %3 slower.");
    if (history.basis == Basis::Counts)
        sentence = isGain ? Tr::tr("The latest change came with %1, where the memory transactions of %2 fell %3.")
                          : Tr::tr("The latest change came with %1, where the memory transactions of %2 rose %3.");
    return sentence.arg(historyName(history.entries[qRound(latest->x) - 1]), kernel,
        formatValue(isGain ? latest->speed : 1 / latest->speed, Unit::Ratio));
}

QString historyFootnote(const History& history)
{
    const auto isEdited = [](const Run& run) { return run.commit && run.commit->hasEdits; };
    const auto isGap = [](const Run& run) { return verdictOf(run) != RunVerdict::Right; };
    QStringList notes;
    if (std::ranges::any_of(history.entries, isEdited, &RunEntry::run))
        notes << Tr::tr("* has edits that were not committed.");
    if (const auto gaps = std::ranges::count_if(history.entries, isGap, &RunEntry::run); gaps > 0)
        notes << Tr::tr("Wrong or unfinished, and so not drawn: %1.").arg(gaps);
    if (history.leftOut > 0)
        notes << Tr::tr("Left out, for another machine, build, size or program, or for having no result: %1.")
                     .arg(history.leftOut);
    return notes.join(' ');
}

} // namespace

QString shortCommit(const Commit& commit)
{
    return commit.id.left(7) + (commit.hasEdits ? "*" : "");
}

Chart historyChart(const History& history)
{
    Chart chart;
    if (history.curves.isEmpty())
        return chart;
    const Run& run = history.entries.last().run;
    const bool isCounted = history.basis == Basis::Counts;
    const bool hasCommits
        = std::ranges::any_of(history.entries, [](const RunEntry& entry) { return entry.run.commit.has_value(); });
    chart.kind = Chart::Kind::History;
    chart.title = Tr::tr("%1: %2").arg(subjectOf(run), Tr::tr("History"));
    chart.subtitle = QStringList{describePosition(history.position, run),
        isCounted ? Tr::tr("CPU emulator") : chipFor(run, Role::Kernel), buildTypeLabel(run.buildType())}
                         .join("  ·  ");
    if (isCounted)
        chart.warning = Tr::tr("Counted on the emulator: memory traffic, and not time");
    else if (run.origin == Origin::Recorded)
        chart.warning = Tr::tr("Recorded on another machine");
    chart.x = {hasCommits ? Tr::tr("Commit") : Tr::tr("Run")};
    chart.y = isCounted ? Axis{Tr::tr("Memory transactions"), Unit::Count}
                        : Axis{Tr::tr("Time (median and quartiles)"), Unit::Time};
    for (qsizetype index = 0; index < history.entries.size(); ++index)
        chart.positions << History::xOf(index);
    chart.curves = history.curves;
    chart.table = historyTable(history, chart.x.label);
    chart.sentence = interpretHistory(history);
    chart.footnote = historyFootnote(history);
    return chart;
}

QString explainEmptyHistory()
{
    return Tr::tr("None of these Runs has a right kernel with a real time or with counted accesses. With no GPU, run "
                  "with --count-accesses.");
}

} // namespace warpdesk
