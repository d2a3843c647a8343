#include "core/run/chart.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class ChartTest : public QObject {
    Q_OBJECT

    static void addTimes(Run& run, const QString& id, Role role, const QList<double>& seconds)
    {
        run.lesson.series.append({id, role, {}, true});
        for (qsizetype index = 0; index < seconds.size(); ++index) {
            const Seconds time(seconds[index]);
            Timing timing{Clock::Host, time, time * 0.99, time * 1.01, {time}, {}};
            if (role == Role::WithCopies)
                timing.phases = {time * 0.6, time * 0.1, time * 0.3};
            run.points.append({id, run.sweep.sizes[index], 256, Verdict::Correct, 12 * run.sweep.sizes[index], timing});
        }
    }

    // The kernel is half as fast as the better CPU series at 1k, and twice as fast at 100k.
    static Run example()
    {
        Run run;
        run.lesson.id = "example";
        run.sweep = {{1000, 100'000, 1'000'000}, {256}};
        run.program.cpuThreads = 8;
        addTimes(run, "one", Role::CpuOneThread, {1e-6, 1e-4, 1e-3});
        addTimes(run, "all", Role::CpuAllThreads, {5e-6, 2e-5, 2e-4});
        addTimes(run, "kernel", Role::Kernel, {2e-6, 1e-5, 2e-5});
        addTimes(run, "copies", Role::WithCopies, {5e-5, 3e-4, 1e-3});
        return run;
    }

private slots:
    void anEmulatedTimeIsLabelledAndComparedWithNothing()
    {
        Run run = example();
        run.origin = Origin::Emulated;
        for (const View view : viewsOf(run.lesson)) {
            const Chart chart = makeChart(run, {view, {}, "kernel"});
            QVERIFY(!chart.level && chart.crossovers.isEmpty() && !chart.footnote.contains("crossover"));
            QVERIFY2(!chart.sentence.contains(QRegularExpression("faster|slower|[×%]")), qPrintable(chart.sentence));
            VERIFY_CONTAINS(chart.warning, "Emulated");
            QCOMPARE(chart.curves.isEmpty(), view == View::SpeedUp);
            for (const Curve& curve : chart.curves)
                QCOMPARE(curve.label.endsWith("(emulated)"), !isCpu(curve.role));
        }
        run.sweep = {{1000}, {128, 256}};
        QVERIFY(!makeChart(run, {}).sentence.contains("noise"));
    }

    void theSentenceNamesItsBaselineAndShowsTheCopies()
    {
        QCOMPARE(makeChart(example(), {}).sentence,
            "At 1M elements, “kernel” is 10× faster than “CPU, 8 threads”, and “copies” is 5× slower than “CPU, 8 "
            "threads”.");
        QCOMPARE(makeChart(example(), {View::Time, {"all", "kernel"}}).sentence,
            "At 1M elements, “copies” is within noise of “CPU, 1 thread”.");
        QCOMPARE(makeChart(example(), {View::Time, {"one", "all", "kernel", "copies"}}).sentence, "");
    }

    void theCrossoverIsMarkedOrSaidToBeAbsent()
    {
        const Chart chart = makeChart(example(), {});
        QCOMPARE(chart.crossovers.size(), 1);
        QCOMPARE(chart.crossovers[0].value, 10'000.0);
        QCOMPARE(chart.crossovers[0].label, "kernel beats the faster CPU series from about 10k elements");
        QCOMPARE(chart.footnote, "No crossover with the faster CPU series: “copies” loses at every size.");

        Run busy = example();
        busy.findings = {makeFinding(FindingId::CpuBusy)};
        QVERIFY(makeChart(busy, {}).crossovers.isEmpty());
        VERIFY_CONTAINS(makeChart(busy, {}).sentence, "does not say what is faster");
    }

    void aLeadThatIsLostIsNoCrossover()
    {
        Run run = example();
        addTimes(run, "fades", Role::WithCopies, {1e-7, 1e-5, 1});
        VERIFY_CONTAINS(makeChart(run, {}).footnote, "“fades” wins at some sizes, but not the largest");
    }

    void speedUpsDivideByTheNamedBaseline()
    {
        Chart chart = makeChart(example(), {View::SpeedUp});
        QCOMPARE(chart.y.label, "Speed-up over the faster CPU series");
        QCOMPARE(chartTable(chart).at(1), (QStringList{"1k", "1×", "0.2×", "0.5×", "0.02×"}));
        chart = makeChart(example(), {View::SpeedUp, {}, "one"});
        QCOMPARE(chart.y.label, "Speed-up over CPU, 1 thread");
        QCOMPARE(chartTable(chart).last(), (QStringList{"1M", "5×", "50×", "1×"}));
    }

    void throughputIsSetAgainstTheCardsCeiling()
    {
        Run run = example();
        run.machine.gpus.resize(1);
        run.machine.gpus[0].attributes.values
            = {{GpuAttributes::Id::MemoryClockKilohertz, 6'000'000}, {GpuAttributes::Id::MemoryBusBits, 800}};
        run.device = 0;
        VERIFY_CONTAINS(makeChart(run, {View::Throughput}).sentence, "“kernel” moves 600 GB/s, which is 50% of");
    }

    void theBreakdownAddsUpTheCopies()
    {
        QCOMPARE(makeChart(example(), {View::Breakdown}).sentence,
            "At 1M elements, the copies take 90% of the time, and the kernel 100 µs of 1 ms. The CPU alone takes 200 "
            "µs.");
    }

    void aBlockSweepNamesTheBestBlock()
    {
        Run run = example();
        run.sweep = {{1000}, {32, 64, 128}};
        for (qsizetype index = 0; index < run.points.size(); ++index)
            run.points[index].blockSize = 32 << (index % 3);
        const Chart chart = makeChart(run, {});
        QCOMPARE(chart.sentence, "“kernel” is fastest with 32 threads per block: 10× faster than with 128.");
        QVERIFY(chart.crossovers.isEmpty());
        for (Point& point : run.points)
            point.timing = run.points.first().timing;
        VERIFY_CONTAINS(makeChart(run, {}).sentence, "within noise");
    }

    void aPlotCarriesItsCaveats()
    {
        Run run = example();
        run.outcome = Outcome::Failed;
        run.findings = {makeFinding(FindingId::CpuBusy)};
        QCOMPARE(makeChart(run, {}).warning, "Incomplete: the run failed  ·  The CPU was busy with other programs");
    }

    void wrongResultsAreNeverDrawn()
    {
        Run run = example();
        run.points.last().verdict = Verdict::Wrong;
        QCOMPARE(makeChart(run, {}).curves.last().points.size(), 2);
    }

    void everyViewOfARecordedDebugRunSaysSo()
    {
        Run run = example();
        run.origin = Origin::Recorded;
        run.program.deviceDebug = true;
        for (const View view : viewsOf(run.lesson)) {
            const Chart chart = makeChart(run, {view});
            VERIFY_CONTAINS(chart.warning, "Recorded");
            VERIFY_CONTAINS(chart.warning, "-G");
            VERIFY_CONTAINS(chart.subtitle, "cold caches");
            VERIFY_CONTAINS(chartTable(chart).first().last(), "(recorded)");
        }
    }
};

WARPDESK_TEST(ChartTest)
#include "chart_test.moc"
