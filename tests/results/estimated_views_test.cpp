#include "core/results/exports.h"
#include "core/results/overlay.h"
#include "core/results/report.h"
#include "core/run/estimated_series.h"
#include "core/run/ladder.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// What the views and the exports make of a Run's estimates.
class EstimatedViewsTest : public QObject {
    Q_OBJECT

    // Each kernel took a second on the emulator, and is estimated at its recorded time, within a factor of 2.
    static Run estimatedRun(const QString& lesson, Recording kind = Recording::Sizes)
    {
        Run run = recordedRun(lesson, kind);
        run.origin = Origin::Emulated;
        run.profile.type = BuildType::EmuRelease;
        run.device.reset();
        run.ceilings.reset();
        run.occupancy.clear();
        run.estimatedFor = loadCard("t4");
        for (Point& point : run.points) {
            const Role role = findSeries(run, point.series)->role;
            if (isCpu(role))
                continue;
            const Timing real = point.timing.value();
            const Seconds second(1);
            point.emulated = true;
            point.timing = Timing{Clock::Events, second, second, second, {second}, {}};
            if (role == Role::Peer)
                point.notEstimated = "cub::DeviceReduce";
            else if (role != Role::Stopwatch)
                point.estimated = {real.median, real.median / 2, real.median * 2, Limiter::BankConflicts, real.phases};
        }
        return run;
    }

private slots:
    void everyViewNamesTheEstimateAndItsCard()
    {
        const QList<std::pair<const char*, View>> cases{{"vector-add", View::Time}, {"vector-add", View::Throughput},
            {"vector-add", View::Breakdown}, {"reduction", View::Ladder}, {"transfers", View::Ladder},
            {"streams", View::Ladder}, {"matmul", View::Roofline}, {"timing", View::Launches}};
        for (const auto& [lesson, view] : cases) {
            const Chart chart = makeChart(estimatedRun(lesson), {view});
            QVERIFY2(chart.hasEstimates() && chart.crossovers.isEmpty(), lesson);
            for (const Curve& curve : chart.curves) {
                QCOMPARE(curve.label.endsWith("(estimated, Tesla T4)"), !isCpu(curve.role));
                QVERIFY(!curve.isEstimated || curve.points.last().low < curve.points.last().high);
            }
            VERIFY_CONTAINS(chart.warning, "estimated for the Tesla T4, not measured");
            VERIFY_CONTAINS(chart.sentence + chart.footnote, "estimated");
            const QList<QStringList> table = chartTable(chart);
            VERIFY_CONTAINS((table[0] + table[1]).join(' '), "(estimated, Tesla T4)");
        }
    }

    void anEstimateStandsBesideTheCpuButDoesNotRaceIt()
    {
        Run run = estimatedRun("reduction");
        run.points.removeIf([](const Point& point) { return point.size > 1 << 22; });
        const Chart chart = makeChart(run, {View::Time});
        VERIFY_CONTAINS(chart.sentence,
            "the Tesla T4 would take an estimated 6.3 to 25 µs for “16 values a thread”. This CPU took");
        QVERIFY(!chart.sentence.contains(u'×') && !chart.footnote.contains("crossover"));
        QVERIFY(makeChart(run, {View::SpeedUp}).curves.isEmpty());
        QCOMPARE(drawableViews(run), (QList{View::Time, View::Throughput, View::Ladder, View::Roofline}));
    }

    void aLibraryIsLeftOutAndSaysWhy()
    {
        const Run run = estimatedRun("reduction");
        for (const View view : {View::Time, View::Ladder, View::Roofline}) {
            const Chart chart = makeChart(run, {view});
            QCOMPARE(std::ranges::count(chart.curves, "cub", &Curve::id), 0);
            VERIFY_CONTAINS(chart.footnote, "Not estimated: “NVIDIA CUB”");
            VERIFY_CONTAINS(chart.footnote, "cub::DeviceReduce");
        }
        QCOMPARE(chartTable(makeChart(run, {View::Ladder})).last()[2], "not estimated");
    }

    void theLadderNamesEachLimiterAndTheCardsCeilings()
    {
        const Run run = estimatedRun("reduction");
        const Chart chart = makeChart(run, {View::Ladder});
        QCOMPARE(chart.curves.last().note, "170 to 700 µs  ·  bank conflicts");
        QCOMPARE(chart.table[1].last(), "bank conflicts");
        VERIFY_CONTAINS(chart.footnote, "Tesla T4's card file");
        const Rung last = ladderOf(run).last();
        QCOMPARE(last.ofCeiling.value(), 0x1p30 / run.estimatedFor->memoryBytesPerSecond / last.seconds());
        const QJsonObject step = ladderAsJson(run).last().toObject();
        QVERIFY(step["medianSeconds"].isNull() && step["ofCeiling"].isNull());
        QCOMPARE(step["estimated"]["card"].toString(), "Tesla T4");
        QCOMPARE(step["estimated"]["seconds"].toDouble(), last.seconds());
    }

    void blockSizesWhoseRangesOverlapAreNotRanked()
    {
        Run run = estimatedRun("vector-add", Recording::BlockSizes);
        VERIFY_CONTAINS(makeChart(run, {View::Time}).sentence, "overlap");
        for (Point& point : run.points)
            if (point.estimated)
                point.estimated->low = point.estimated->high = point.estimated->time;
        VERIFY_CONTAINS(makeChart(run, {View::Time}).sentence, "would take an estimated");
    }

    void aViewWithNoEstimateStaysEmulated()
    {
        const Chart stopwatches = makeChart(estimatedRun("timing"), {View::Stopwatches});
        QVERIFY(stopwatches.curves.first().label.endsWith("(emulated)") && !stopwatches.warning.contains("estimated"));
        Run run = estimatedRun("reduction");
        run.points.removeIf(std::mem_fn(&Point::hasEstimate));
        const Chart chart = makeChart(run, {View::Time});
        QCOMPARE(chart.curves.last().label, "NVIDIA CUB (emulated)");
        VERIFY_CONTAINS(chart.footnote, "Not estimated");
    }

    void aWrongProgramHasNoEstimate()
    {
        Run run = estimatedRun("reduction");
        run.findings << makeFinding(FindingId::EmuGlobalRace);
        QVERIFY(!runAsJson(withFaultsMarked(run)).contains("lowSeconds"));
    }

    void comparisonsSeeOnlyEmulatedTimes()
    {
        const QList<RunEntry> entries{entryFor(recordedRun("scan"), "a"), entryFor(estimatedRun("scan"), "b")};
        const Placing placing = compareGroup(entries).placings.last();
        QCOMPARE(nameOf(placing.standing), "emulated");
        QCOMPARE(placing.time.value().value, 1.0);
        QVERIFY(!makeOverlay(compareRuns(entries), Overlay::EverySeries).hasEstimates());
    }

    void exportsKeepEstimatesApartFromTimes()
    {
        const Run run = estimatedRun("vector-add");
        QCOMPARE(runAsJson(parseRun(runAsJson(run))), runAsJson(run));
        const QStringList lines = QString(runsAsCsv({entryFor(run)})).split("\r\n");
        const QStringList header = lines.first().split(',');
        const QStringList row = lines.filter("vector-add,textbook,1000,").first().split(',');
        const auto cell = [&](const char* column) { return row.value(header.indexOf(column)); };
        QCOMPARE(cell("origin") + ' ' + cell("median_s"), "emulated 1");
        QCOMPARE(cell("estimated_for") + ' ' + cell("estimated_limiter"), "Tesla T4 bank-conflicts");
        QCOMPARE(cell("estimated_high_s").toDouble(), 2 * cell("estimated_s").toDouble());
        QVERIFY(!runsAsCsv({entryFor(recordedRun("scan"))}).contains("estimated"));
        const Report report = makeReport(compareRuns({entryFor(run)}));
        VERIFY_CONTAINS(report.parts.join(' '), "<th>Estimated for</th><td>Tesla T4</td>");
    }

    void aFileWhoseEstimatesMakeNoSenseIsRefused()
    {
        Run run = estimatedRun("scan");
        const auto errorIn = [](const Run& bad) { return errorOf([&] { return parseRun(runAsJson(bad)); }); };
        run.origin = Origin::Measured;
        VERIFY_CONTAINS(errorIn(run), "Only an emulated Run has estimates");
        run = estimatedRun("scan");
        run.estimatedFor.reset();
        VERIFY_CONTAINS(errorIn(run), "must name their card");
        run = estimatedRun("scan");
        std::ranges::find_if(run.points, &Point::hasEstimate)->estimated->high = {};
        VERIFY_CONTAINS(errorIn(run), "outside its own range");
    }

    void aRangeNamesItsUnitOnce()
    {
        QCOMPARE(formatEstimatedRange(20.4e-6, 40e-6, Unit::Time), "20 to 40 µs");
        QCOMPARE(formatEstimatedRange(800e-6, 1.5e-3, Unit::Time), "800 µs to 1.5 ms");
    }
};

WARPDESK_TEST(EstimatedViewsTest)
#include "estimated_views_test.moc"
