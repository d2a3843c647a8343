#include "core/findings/catalogue.h"
#include "core/results/comparison_words.h"
#include "core/results/exports.h"
#include "core/results/overlay.h"
#include "tests/support/class_runs.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    static QList<RunEntry> entriesOf(const QList<Run>& runs)
    {
        QList<RunEntry> entries;
        for (const Run& run : runs)
            entries << entryFor(run, QString::number(entries.size()));
        return entries;
    }

    static QStringList verdictsOf(const QList<Run>& runs, const QString& series = {})
    {
        QStringList verdicts;
        for (const RunComparison& comparison : compareRuns(entriesOf(runs), series))
            for (const Placing& placing : comparison.placings)
                verdicts << describeStanding(placing);
        return verdicts;
    }

    static Run emulated(Run run)
    {
        run.origin = Origin::Emulated;
        for (Point& point : run.points)
            point.emulated = !point.series.startsWith("cpu-");
        return run;
    }

private slots:
    void eachRunIsFasterSlowerOrWithinNoise()
    {
        QCOMPARE(verdictsOf({slowedRun(1), slowedRun(0.5), slowedRun(4), slowedRun(1), slowedRun(1.04)}),
            (QStringList{"baseline", "2× faster", "4× slower", "within noise", "within noise"}));
        QCOMPARE(interpret(compareGroup(entriesOf({slowedRun(1, "before"), slowedRun(0.5, "after")}))).section(", ", 1),
            "“after” is 2× faster than “before”.");
    }

    void aLargeChangeInsideTheQuartilesIsNoise()
    {
        QCOMPARE(changeBetween({1, 2, 0.9, 3}, {1, 1, 0.8, 1.1}).standing, Standing::WithinNoise);
        QCOMPARE(changeBetween({1, 2, 1.2, 3}, {1, 1, 0.8, 1.1}).standing, Standing::Slower);
    }

    void theFastestKernelIsComparedUnlessAnotherIsNamed()
    {
        Run slowCpu = slowedRun(1);
        for (Point& point : slowCpu.points)
            if (point.series == "cpu-one-thread")
                point.timing = {Clock::Host, Seconds(100), Seconds(100), Seconds(100), {}, {}};
        QCOMPARE(compareGroup(entriesOf({slowedRun(1), slowCpu})).series, "tuned");
        QCOMPARE(verdictsOf({slowedRun(1), slowCpu}).last(), "within noise");
        VERIFY_CONTAINS(verdictsOf({slowedRun(1), slowCpu}, "cpu-one-thread").last(), "slower");
    }

    void anEmulatedTimeIsNeverCalledFaster()
    {
        const QList<Run> runs{emulated(slowedRun(0.1, "laptop")), slowedRun(1)};
        QCOMPARE(verdictsOf(runs), (QStringList{"emulated", "baseline"}));
        QCOMPARE(verdictsOf(runs, "cpu-one-thread"), (QStringList{"baseline", "10× slower"}));
        QCOMPARE(makeOverlay(compareRuns(entriesOf(runs)), Overlay::Time).curves.first().label, "laptop (emulated)");
        QVERIFY(makeOverlay(compareRuns(entriesOf(runs)), Overlay::Relative).curves.isEmpty());
    }

    void aTimeOnABusyCpuGetsNoVerdict()
    {
        Run busy = slowedRun(6.6, "busy");
        busy.findings << makeFinding(FindingId::CpuBusy);
        const QString none = "the CPU was busy";
        for (const char* series : {"cpu-one-thread", "cpu-all-threads"}) {
            QCOMPARE(
                verdictsOf({busy, slowedRun(1), slowedRun(2)}, series), (QStringList{none, "baseline", "2× slower"}));
            const QList<RunComparison> both = compareRuns(entriesOf({busy, busy}), series);
            VERIFY_CONTAINS(interpret(both.first()), "no Run is called faster");
            QVERIFY(makeOverlay(both, Overlay::Relative).curves.isEmpty());
        }
        const RunComparison pair = compareGroup(entriesOf({slowedRun(1), busy}), "cpu-one-thread");
        VERIFY_CONTAINS(interpret(pair), "using the CPU while “busy” ran");
        const QJsonValue exported = comparisonAsJson(pair).value("runs")[1];
        QCOMPARE(exported["verdict"].toString(), "disturbed");
        QVERIFY(exported["speed"].isNull() && exported["changes"].toArray().isEmpty());
        QCOMPARE(verdictsOf({slowedRun(1), busy}, "tuned").last(), "6.6× slower"); // by the GPU's own clock
    }

    void aWrongResultWinsNothing()
    {
        Run wrong = slowedRun(0.1);
        wrong.points.last().verdict = Verdict::Wrong;
        QCOMPARE(
            verdictsOf({wrong, slowedRun(1), slowedRun(2)}), (QStringList{"a wrong result", "baseline", "2× slower"}));
    }

    void timesAreComparedAtTheSameSizeOnly()
    {
        Run cutShort = slowedRun(2);
        const qint64 second = cutShort.sweep.sizes[1];
        cutShort.points.removeIf([&](const Point& point) { return point.size > second; });
        Run shifted = slowedRun(1);
        for (Point& point : shifted.points)
            ++point.size;
        const RunComparison comparison = compareGroup(entriesOf({slowedRun(1), cutShort, shifted}));
        QCOMPARE(comparison.placings[1].time->x, static_cast<double>(second));
        QCOMPARE(comparison.placings[0].time->x, static_cast<double>(second));
        QCOMPARE(comparison.placings[1].speed, 0.5);
        QCOMPARE(comparison.placings[2].standing, Standing::NothingInCommon);
        QVERIFY(comparison.placings[2].isAtAnotherPosition && !comparison.placings[1].isAtAnotherPosition);
    }

    void aRunThatWasCutShortDecidesNothingForTheOthers()
    {
        Run cancelled = slowedRun(1);
        cancelled.outcome = Outcome::Cancelled;
        cancelled.points.resize(3);
        const QList<RunEntry> entries = entriesOf({cancelled, slowedRun(1), slowedRun(2)});
        const RunComparison comparison = compareGroup(entries);
        QCOMPARE(comparison.baseline, 1);
        QCOMPARE(comparison.series, "tuned");
        QCOMPARE(comparison.placings[2].time->x, static_cast<double>(cancelled.sweep.sizes.last()));
        QCOMPARE(describeVerdict(comparison.placings[0], comparison.entries[0].run), "incomplete: not timed");
        QCOMPARE(compareGroup(entries, "cpu-one-thread", entries[0].path).baseline, 0);
    }

    void aCpuLoopNeverStandsInForAKernel()
    {
        Run cpuOnly = slowedRun(1);
        cpuOnly.lesson.id = "mine";
        cpuOnly.lesson.series.resize(2);
        cpuOnly.points.removeIf([&](const Point& point) { return findSeries(cpuOnly, point.series) == nullptr; });
        QCOMPARE(verdictsOf({slowedRun(1), cpuOnly}).last(), "not timed");
        const Run timing = recordedRun("timing");
        QCOMPARE(findSeries(timing, compareGroup(entriesOf({timing})).series)->role, Role::Stopwatch);
    }

    void lessonsStayApartAndStudentsOwnProgramsGoTogether()
    {
        Run own = slowedRun(2);
        own.lesson.id = "my-sum";
        Run theirs = slowedRun(1);
        theirs.lesson.id = "homework";
        QCOMPARE(verdictsOf({own, theirs}), (QStringList{"baseline", "2× faster"}));
        const QList<Run> mixed{own, slowedRun(1), slowedRun(1, {}, "scan"), slowedRun(1, {}, "matmul"),
            recordedRun("reduction", Recording::BlockSizes)};
        QCOMPARE(verdictsOf(mixed), (QStringList{"baseline", "2× faster", "baseline", "baseline", "baseline"}));
        const Chart chart = makeOverlay(compareRuns(entriesOf(mixed)), Overlay::Time);
        QCOMPARE(chart.curves.size(), 3);
        VERIFY_CONTAINS(chart.footnote, "do not fit these axes: 2");
    }

    void recordedAndDebugRunsSaySoInTheLegend()
    {
        Run debug = slowedRun(3, "mine");
        debug.program.deviceDebug = true;
        const QList<RunComparison> comparisons = compareRuns(entriesOf({recordedRun("reduction"), debug}));
        for (const Overlay overlay : {Overlay::Time, Overlay::Relative, Overlay::EverySeries}) {
            const Chart chart = makeOverlay(comparisons, overlay);
            VERIFY_CONTAINS(chart.level ? chart.level->label : chart.curves.first().label, "(recorded)");
            VERIFY_CONTAINS(chart.curves.last().label, "mine (Debug)");
            VERIFY_CONTAINS(chart.warning, "-G");
        }
        debug.name = "debug";
        QCOMPARE(entryFor(debug, {}).label(), "debug");
    }

    void csvKeepsNamesAsText()
    {
        const auto csvOf = [](const QString& name) { return runsAsCsv(entriesOf({slowedRun(1, name)})); };
        QVERIFY(csvOf("=1+1").endsWith(",'=1+1,,,\r\n"));
        QVERIFY(csvOf("<b>x</b>").endsWith(",<b>x</b>,,,\r\n"));
        QVERIFY(csvOf("@a,\"b\"").endsWith(",\"'@a,\"\"b\"\"\",,,\r\n"));
        QVERIFY(csvOf("plain").startsWith("lesson,"));
        QVERIFY(csvOf("张三").endsWith(",张三,,,\r\n") && csvOf("张三").startsWith("\xEF\xBB\xBFlesson,"));
    }

    void googleBenchmarksJsonHasEveryPoint()
    {
        Run run = emulated(slowedRun(1));
        run.points.last().verdict = Verdict::Wrong;
        const QJsonArray results = json::parseObject(runsAsGoogleBenchmark(entriesOf({run})))["benchmarks"].toArray();
        QCOMPARE(results.size(), run.points.size());
        const Point& first = run.points.first();
        QCOMPARE(results[0]["name"].toString(), QString("reduction/cpu-one-thread/%1").arg(first.size));
        QCOMPARE(results[0]["real_time"].toDouble(), 1e9 * first.timing->median.count());
        QCOMPARE(results[0]["time_unit"].toString(), "ns");
        VERIFY_CONTAINS(results.last()["name"].toString(), "/emulated");
        QCOMPARE(std::count_if(results.begin(), results.end(),
                     [](const QJsonValue& result) { return result["error_occurred"].toBool(); }),
            1);
    }
};

WARPDESK_TEST(ComparisonTest)
#include "comparison_test.moc"
