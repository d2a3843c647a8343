#include "core/base/locations.h"
#include "core/card/card.h"
#include "core/run/ladder.h"
#include "core/run/lesson_text.h"
#include "core/run/load_charts.h"
#include "core/run/occupancy.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "core/run/step_source.h"
#include "core/run/thread_grid.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The ladder, the roofline, occupancy, the steps' differences, the thread grid and the speed test's rows.
class LessonViewsTest : public QObject {
    Q_OBJECT

    static Point pointOf(const QString& series, qint64 size, double seconds, qint64 reads = 1)
    {
        const Seconds time(seconds);
        return {series, size, 256, Verdict::Correct, 4 * size, Timing{Clock::Events, time, time, time, {time}, {}},
            false, 4 * size * reads, size};
    }

    // On a card that moves 1000 bytes and makes 10,000 operations in a second.
    static Run madeUpRun()
    {
        Run run = recordedRun("reduction");
        run.origin = Origin::Measured;
        run.ceilings = {1000, 10'000};
        run.points = {
            pointOf("atomics", 100, 8, 2), pointOf("cub", 100, 2), pointOf("tuned", 1000, 5), pointOf("cub", 1000, 4)};
        return run;
    }

private slots:
    void aRungIsComparedAtItsOwnSize()
    {
        const QList<Rung> rungs = ladderOf(madeUpRun());
        QCOMPARE(rungs.size(), 3);
        QCOMPARE(rungs[0].ofPeer.value(), 0.25);
        QCOMPARE(rungs[0].ofCeiling.value(), 0.05);
        QCOMPARE(rungs[1].ofPeer.value(), 0.8);
        QCOMPARE(rungs[2].ofCeiling.value(), 1.0);
        const Chart chart = makeChart(madeUpRun(), {View::Ladder});
        QCOMPARE(chart.curves[0].note, "8 s at 100 elements  ·  0.25× the library");
        VERIFY_CONTAINS(chart.sentence, "has 0.8× the speed of “NVIDIA CUB”. That is 80% of the ceiling.");
    }

    void arithmeticSetsTheCeilingOfWorkThatReusesItsData()
    {
        Run run = madeUpRun();
        run.points[2].operations = 45'000;
        QCOMPARE(ladderOf(run)[1].ofCeiling.value(), 0.9);
        VERIFY_CONTAINS(makeChart(run, {View::Roofline}).sentence, "arithmetic is its roof");
    }

    void aLadderNeedsNeitherPeerNorCeiling()
    {
        Run run = madeUpRun();
        run.ceilings.reset();
        run.points.removeIf([](const Point& point) { return point.series == "cub"; });
        const Chart chart = makeChart(run, {View::Ladder});
        QCOMPARE(chart.y.label, "Share of the fastest");
        QCOMPARE(chart.curves[1].points[0].value, 1.0);
        QCOMPARE(chartTable(chart)[2].mid(3), (QStringList{"–", "–"}));
        QVERIFY(makeChart(run, {View::Roofline}).curves.isEmpty());
    }

    void skewedDataHasItsOwnPeer()
    {
        for (const Rung& rung : ladderOf(recordedRun("histogram")))
            QCOMPARE(rung.peer, rung.curve.id.endsWith("-skewed") ? "cub-skewed" : "cub");
    }

    void theRooflinePlacesAStepByWhatItAsksOfMemory()
    {
        const Chart chart = makeChart(madeUpRun(), {View::Roofline});
        QCOMPARE(chart.curves[0].points[0].x, 0.125);
        QCOMPARE(chart.curves[0].points[0].value, 12.5);
        QCOMPARE(chart.outline[1].x, 10.0);
        VERIFY_CONTAINS(chart.sentence, "memory is its roof");
    }

    void anEmulatedRunIsNotCompared()
    {
        Run run = madeUpRun();
        run.origin = Origin::Emulated;
        run.device.reset();
        for (const View view : {View::Ladder, View::Roofline, View::Occupancy}) {
            QVERIFY(makeChart(run, {view}).curves.isEmpty());
            VERIFY_CONTAINS(makeChart(run, {view}).sentence, "about a real GPU");
        }
    }

    // An H100's multiprocessor has 2048 thread slots, 32 block slots, 64 Ki registers and 228 KiB of shared memory.
    void occupancyNamesWhatRunsOut_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QStringList>("row");
        QTest::newRow("blocks") << "vector-add"
                                << "textbook" << QStringList{"32", "32", "50%", "block slots"};
        QTest::newRow("threads") << "vector-add"
                                 << "textbook" << QStringList{"768", "2", "75%", "thread slots"};
        QTest::newRow("shared") << "histogram"
                                << "lane-copies" << QStringList{"128", "6", "37.5%", "shared memory"};
        QTest::newRow("registers") << "matmul"
                                   << "double-buffered" << QStringList{"128", "2", "12.5%", "registers"};
    }

    void occupancyNamesWhatRunsOut()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, step);
        QFETCH(QStringList, row);
        const Chart chart = makeChart(recordedRun(lesson, Recording::BlockSizes), {View::Occupancy, {}, {}, step});
        const QStringList found = chartTable(chart).value(row[0].toInt() / 32);
        QCOMPARE(found.mid(0, 4), row);
        QVERIFY2(found.last().endsWith('s'), qPrintable(found.last()));
    }

    void occupancyNamesNoWinnerOnAFlatLine()
    {
        const Run run = recordedRun("reduction", Recording::BlockSizes);
        VERIFY_CONTAINS(makeChart(run, {View::Occupancy, {}, {}, "atomics"}).sentence, "hardly changes the time");
    }

    void everyLessonHasItsWordsAndItsRecordings()
    {
        const QList<Lesson> lessons
            = describeBenchProgram(builtInProgramFor(builtInLessonsProgram(), BuildType::EmuRelease)).lessons;
        QCOMPARE(lessons.size(), lessonIds().size());
        for (const Lesson& lesson : lessons) {
            const LessonText text = lessonText(lesson.id);
            QVERIFY(!text.thingsToTry.isEmpty()
                && !text.prediction.value().choices.value(text.prediction->answer).isEmpty());
            for (const Series& series : lesson.series)
                QVERIFY2(!seriesText(lesson.id, series).note.isEmpty(), qPrintable(series.id));
            QCOMPARE(hasRecordedRun(lesson.id, Recording::BlockSizes), lesson.surveysGpu);
            for (const View view : viewsOf(lesson))
                QVERIFY2(!makeChart(recordedRun(lesson.id), {view}).sentence.isEmpty(),
                    qPrintable(lesson.id + nameOf(view)));
        }
    }

    void aStepIsShownAgainstTheOneBefore()
    {
        const Lesson lesson = recordedRun("histogram").lesson;
        const auto before = [&](const char* id) {
            return stepBefore(lesson, *std::ranges::find(lesson.series, id, &Series::id)).value_or(Series{}).id;
        };
        QCOMPARE(before("atomics"), "");
        QCOMPARE(before("wide-loads"), "block-copies");
        QCOMPARE(before("wide-loads-skewed"), "block-copies");
        QCOMPARE(before("cub"), "");
    }

    void aThreadFindsItsElement()
    {
        const ThreadGrid line{{200, 1}, {48, 1}};
        QCOMPARE(line.launch(), "kernel<<<5, 48>>>");
        VERIFY_CONTAINS(line.summary(), QRegularExpression("40 of 240.*wastes 16"));
        VERIFY_CONTAINS(line.describe({130, 0}), "2 * 48 + 34 = 130\nLane 2 of warp 1.");
        QVERIFY(!line.at({199, 0}).isIdle && line.at({200, 0}).isIdle);

        const ThreadGrid matrix{{20, 9}, {8, 8}};
        QCOMPARE(matrix.launch(), "kernel<<<dim3(3, 2), dim3(8, 8)>>>");
        QCOMPARE(matrix.at({11, 5}).warp, 1);
        QCOMPARE(matrix.at({11, 5}).lane, 11);
        QVERIFY(matrix.at({3, 9}).isIdle);
        VERIFY_CONTAINS((ThreadGrid{{9, 9}, {64, 32}}.summary()), "would refuse");
    }

    void speedsStandBesideTheirPeaks()
    {
        Run run = recordedRun(speedTestId);
        run.points = {pointOf("pinned-up", 1'000'000'000, 0.125), pointOf("fp32", 33'454'080'000'000, 1),
            pointOf("launch", 0, 5e-6)};
        const QList<QStringList> rows = speedTable(speedsOf(run));
        QCOMPARE(rows[1], (QStringList{"Host to device, pinned", "32 GB/s", "63 GB/s", "50.8%"}));
        QCOMPARE(rows[7], (QStringList{"FP32 multiply-add", "33.5 TFLOP/s", "66.9 TFLOP/s", "50%"}));
        QCOMPARE(rows[8].mid(1), (QStringList{"–", "33.5 TFLOP/s", "–"}));
        QCOMPARE(rows.last(), (QStringList{"Launch latency", "5 µs", "–", "–"}));
    }

    void onlyCopiesAreHeldAgainstTheLink()
    {
        VERIFY_CONTAINS(makeChart(recordedRun("transfers"), {View::Ladder}).footnote, "the link's");
        Run inBytes = recordedRun("reduction");
        inBytes.lesson.sizeUnit = SizeUnit::Bytes;
        QCOMPARE(ladderOf(inBytes).last().ofCeiling, ladderOf(recordedRun("reduction")).last().ofCeiling);
        VERIFY_CONTAINS(makeChart(inBytes, {View::Ladder}).footnote, "measured in this run");
        VERIFY_CONTAINS(makeChart(inBytes, {View::Throughput}).level->label, "memory");
    }

    void theCardsTestsAreNoLessons()
    {
        const BenchProgram builtIn = describeBenchProgram(builtInLessonsProgram());
        QCOMPARE(builtIn.cardTests.size(), 2);
        for (const Lesson& test : builtIn.cardTests)
            QCOMPARE(recordedRun(test.id).lesson.purpose, Purpose::TestingTheCard);
        QCOMPARE(builtIn.lesson("scan").purpose, Purpose::Teaching);
    }

    void aCardThatSlowsUnderLoadIsNoticed()
    {
        Run run = recordedRun(sustainedLoadId);
        QCOMPARE(loadCharts(run)[0].curves.size(), 2);
        run.points = {pointOf("fp32", 10'000'000'000'000, 1), pointOf("fp32", 8'000'000'000'000, 1)};
        VERIFY_CONTAINS(interpretLoad(run), "slowed from 10 TFLOP/s to 8 TFLOP/s");
        run.readings.clear();
        VERIFY_CONTAINS(interpretLoad(run), "gives no clocks");
        run.points.last().verdict = Verdict::Wrong;
        VERIFY_CONTAINS(interpretLoad(run), "a wrong result gets no time");
    }

    void theSpeedCommandNeedsAGpuOrARecording()
    {
        const FakeDriver driver("no-device");
        const CommandResult refused = callWarpdesk({"devices", "--speed", "--json"}, {});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.output, "speed-test-needs-gpu");
        const CommandResult recorded = callWarpdesk({"devices", "--speed", "--recorded"}, {});
        VERIFY_CONTAINS(recorded.output,
            QRegularExpression("Recorded on another machine.*24-bit", QRegularExpression::DotMatchesEverythingOption));
        QCOMPARE(callWarpdesk({"devices", "--sustain", "5"}, {}).exitCode, 2);
        QCOMPARE(callWarpdesk({"devices", "--speed", "--sustain", "0"}, {}).exitCode, 2);
    }

    void theSpeedCommandWritesACard()
    {
        const FakeDriver driver("no-device");
        const QTemporaryDir folder;
        const auto exitCodeOf = [&](const QStringList& options) {
            return callWarpdesk(QStringList{"devices", "--card-file", "lab.json"} + options, folder.path()).exitCode;
        };
        QCOMPARE(exitCodeOf({}), 2);
        QCOMPARE(exitCodeOf({"--speed", "--sustain", "5"}), 2);
        QCOMPARE(exitCodeOf({"--speed"}), 1);
        QVERIFY(!QFile::exists(folder.filePath("lab.json")));
        QCOMPARE(exitCodeOf({"--speed", "--recorded"}), 0);
        QCOMPARE(loadCard(folder.filePath("lab.json")).l2BytesPerSecond, defaultCard().l2BytesPerSecond);
    }
};

WARPDESK_TEST(LessonViewsTest)
#include "lesson_views_test.moc"
