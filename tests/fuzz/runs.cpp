#include "tests/fuzz/runs.h"

#include "core/findings/catalogue.h"
#include "core/results/comparison_words.h"
#include "core/results/exports.h"
#include "core/results/report.h"
#include "core/run/ladder.h"
#include "core/run/load_charts.h"
#include "core/run/occupancy.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "core/run/verdict.h"
#include "tests/fuzz/fuzz.h"

#include <cmath>

namespace warpdesk::fuzz {
namespace {

template <typename T>
void keepEnds(QList<T>& list)
{
    if (list.size() > 2)
        list = {list.first(), list.last()};
}

Run cutDown(Run run)
{
    keepEnds(run.sweep.sizes);
    keepEnds(run.sweep.blockSizes);
    keepEnds(run.occupancy);
    keepEnds(run.readings);
    QList<Role> roles;
    run.lesson.series.removeIf([&](const Series& series) { return (roles << series.role).count(series.role) > 2; });
    run.points.removeIf([&](const Point& point) {
        return findSeries(run, point.series) == nullptr || !run.sweep.sizes.contains(point.size)
            || (run.sweep.variesBlockSize() && !run.sweep.blockSizes.contains(point.blockSize));
    });
    for (Point& point : run.points)
        if (point.timing)
            keepEnds(point.timing->samples);
    for (Occupancy& kernel : run.occupancy)
        keepEnds(kernel.curve);
    return run;
}

// The plots are not built here, and they take every number as a coordinate.
void useChart(const Chart& chart)
{
    QList<double> numbers = chart.positions;
    QList<CurvePoint> points = chart.outline;
    for (const Curve& curve : chart.curves)
        points << curve.points;
    for (const CurvePoint& point : std::as_const(points))
        numbers << point.x << point.value << point.low << point.high;
    for (const Mark& mark : chart.crossovers + chart.roofs)
        numbers << mark.value;
    numbers << chart.level.value_or(Mark()).value;
    if (!std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }))
        qFatal("“%s” has a number that is not finite", qPrintable(chart.title));
    discard(chartTable(chart));
}

void useViews(const Run& run)
{
    const QString last = run.lesson.series.isEmpty() ? QString() : run.lesson.series.last().id;
    for (const View view : viewsOf(run.lesson)) {
        useChart(makeChart(run, {view, hiddenAtFirst(run.lesson)}));
        if (view == View::SpeedUp || view == View::Occupancy)
            useChart(makeChart(run, {view, {}, last, occupancySteps(run.lesson).value(1).id}));
    }
    discard(describeVerdict(run));
    discard(ladderAsJson(run));
    discard(speedTable(speedsOf(run)));
    std::ranges::for_each(loadCharts(run), useChart);
    discard(loadTable(run));
    discard(interpretLoad(run));
    discard(findingsAsText(run.findings));
    const QList<AccessCount> counts = run.accesses.value_or(QList<AccessCount>());
    discard(lineCosts(counts));
    discard(accessTable(counts));
}

} // namespace

QList<Run> smallRuns()
{
    QList<Run> runs;
    for (const QByteArray& text : filesIn("tests/samples", {"run-*.json"}) + filesIn("resources/recorded", {"*.json"}))
        runs << cutDown(parseRun(text));
    return runs;
}

void useRun(const Run& run, const Run& other)
{
    useViews(run);
    const QList<RunEntry> entries{entryFor(run, "first.json"), entryFor(other, "second.json")};
    const QList<RunComparison> comparisons = compareRuns(entries, {}, entries[run.points.size() % 2].path);
    for (const RunComparison& comparison : comparisons)
        discard(comparisonAsJson(comparison));
    for (const Overlay overlay : allValues<Overlay>())
        useChart(makeOverlay(comparisons, overlay));
    discard(runsAsCsv(entries.first(1)));
    discard(runsAsGoogleBenchmark(entries.first(1)));
    const Report report = makeReport(comparisons);
    discard(report.html(QByteArrayList(report.charts.size())));
}

} // namespace warpdesk::fuzz
