#include "core/results/overlay.h"

#include "core/base/tr.h"
#include "core/results/comparison_words.h"
#include "core/results/history_chart.h"

#include <set>

namespace warpdesk {
namespace {

constexpr int mostPatterns = 3;

// The palette begins with two oranges, and most overlays are of two Runs.
int styleOfRun(int number)
{
    return number < 3 ? 2 - number : number;
}

void addRuns(Chart& chart, const RunComparison& comparison, Overlay overlay, int& number)
{
    for (qsizetype index = 0; index < comparison.entries.size(); ++index, ++number) {
        const RunEntry& entry = comparison.entries[index];
        const Placing& placing = comparison.placings[index];
        Curve curve{entry.path, Role::Kernel, entry.withShortName().label(placing.series), hardwareOf(entry.run),
            styleOfRun(number), placing.times};
        if (overlay == Overlay::Relative && placing.changes.isEmpty())
            continue;
        if (overlay == Overlay::Relative)
            curve = speedUpCurve(curve, comparison.placings[*comparison.baseline].times);
        chart.curves << curve;
    }
}

void addEverySeries(Chart& chart, const QList<RunEntry>& entries)
{
    for (int pattern = 0; pattern < std::min<qsizetype>(entries.size(), mostPatterns); ++pattern) {
        const RunEntry& entry = entries[pattern];
        const QStringList hidden = hiddenAtFirst(entry.run.lesson);
        for (Curve curve : timeCurves(entry.run)) {
            if (hidden.contains(curve.id))
                continue;
            curve.label = Tr::tr("%1: %2").arg(entry.withShortName().label(curve.id), curve.label);
            curve.id = entry.path + '/' + curve.id;
            curve.pattern = pattern;
            chart.curves << curve;
        }
    }
    if (entries.size() > mostPatterns)
        chart.footnote = Tr::tr("This view shows the first %1 Runs.").arg(mostPatterns);
}

bool sweepSameThing(const Run& a, const Run& b)
{
    return a.sweep.variesBlockSize() == b.sweep.variesBlockSize()
        && (a.sweep.variesBlockSize() || a.lesson.sizeUnit == b.lesson.sizeUnit);
}

QString warningsAbout(const QList<RunEntry>& entries)
{
    QStringList warnings;
    const auto warnIf = [&](const QString& warning, auto test) {
        if (std::ranges::any_of(entries, test, &RunEntry::run))
            warnings << warning;
    };
    warnIf(Tr::tr("Emulated times are not a GPU's"), [](const Run& run) { return run.origin == Origin::Emulated; });
    warnIf(Tr::tr("Debug builds (-G) are not optimised"),
        [](const Run& run) { return run.buildType() == BuildType::Debug; });
    warnIf(Tr::tr("Some Runs are incomplete"), [](const Run& run) { return run.outcome != Outcome::Completed; });
    warnIf(Tr::tr("The CPU was busy with other programs"),
        [](const Run& run) { return run.hasFinding(FindingId::CpuBusy); });
    return warnings.join("  ·  ");
}

} // namespace

QString overlayLabel(Overlay overlay)
{
    switch (overlay) {
    case Overlay::Time:
        return Tr::tr("Time");
    case Overlay::Relative:
        return Tr::tr("Relative");
    case Overlay::EverySeries:
        return Tr::tr("Every series");
    case Overlay::History:
        return Tr::tr("History");
    }
    return {};
}

Chart makeOverlay(const QList<RunComparison>& comparisons, Overlay overlay)
{
    Chart chart;
    if (comparisons.isEmpty())
        return chart;
    if (overlay == Overlay::History) {
        QList<RunEntry> entries;
        for (const RunComparison& comparison : comparisons)
            entries << comparison.entries;
        return historyChart(makeHistory(entries));
    }
    const RunComparison& first = comparisons.first();
    chart.x = sweepAxis(first.entries.first().run);
    chart.y = {Tr::tr("Time (median and quartiles)"), Unit::Time};
    QList<RunEntry> drawn;
    QStringList titles;
    qsizetype leftOut = 0;
    int number = 0;
    for (const RunComparison& comparison : comparisons) {
        const bool sharesAxes = sweepSameThing(comparison.entries.first().run, first.entries.first().run)
            && (overlay != Overlay::Relative || &comparison == &first);
        if (!sharesAxes) {
            leftOut += comparison.entries.size();
            continue;
        }
        drawn << comparison.entries;
        titles << comparisonTitle(comparison);
        if (overlay != Overlay::EverySeries)
            addRuns(chart, comparison, overlay, number);
    }
    if (overlay == Overlay::EverySeries)
        addEverySeries(chart, drawn);
    if (overlay == Overlay::Relative && first.baseline) {
        const QString baseline = first.entries[*first.baseline].withShortName().label(first.series);
        chart.y = {Tr::tr("Speed relative to the baseline"), Unit::Ratio};
        chart.level = {1, Tr::tr("As fast as %1").arg(baseline)};
    }
    chart.curves.removeIf([](const Curve& curve) { return curve.points.isEmpty(); });
    std::set<double> positions;
    for (const Curve& curve : std::as_const(chart.curves))
        for (const CurvePoint& point : curve.points)
            positions.insert(point.x);
    chart.positions = {positions.begin(), positions.end()};
    chart.title = overlay == Overlay::EverySeries
        ? Tr::tr("%1: %2").arg(subjectOf(drawn.first().run), overlayLabel(overlay))
        : titles.join("  ·  ");
    chart.warning = warningsAbout(drawn);
    if (leftOut > 0)
        chart.footnote
            = (chart.footnote + ' ' + Tr::tr("Runs of other work that do not fit these axes: %1.").arg(leftOut))
                  .trimmed();
    chart.sentence = interpret(first);
    if (overlay == Overlay::EverySeries && !chart.sentence.isEmpty())
        chart.sentence = Tr::tr("%1. %2").arg(seriesLabel(first.entries, first.series), chart.sentence);
    return chart;
}

} // namespace warpdesk
