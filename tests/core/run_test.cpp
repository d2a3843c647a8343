#include "core/base/event_line.h"
#include "core/base/locations.h"
#include "core/findings/catalogue.h"
#include "core/findings/catalogue_data.h"
#include "core/results/comparison_words.h"
#include "core/results/exports.h"
#include "core/run/chart.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class RunTest : public QObject {
    Q_OBJECT

    static qsizetype timedPoints(const Run& run) { return std::ranges::count_if(run.points, &Point::isPlottable); }

    // A short limit on silence may end a slow machine's run before its hang, so the limit grows until it does not.
    static Run runUntilItHangs(RunRequest request, int pointsBefore)
    {
        using std::chrono::seconds;
        for (auto& limit = request.options.timeout.emplace(seconds(1));; limit *= 2)
            if (Run run = runJob(request); timedPoints(run) >= pointsBefore || limit > seconds(10))
                return run;
    }

private slots:
    void countsAreReadAsPeopleTypeThem()
    {
        const auto counts = [](const QString& text) { return parseCounts(text, qint64{1} << 48); };
        QCOMPARE(counts("1M, 50000;50K 1.5k"), (QList<qint64>{1500, 50'000, 1'000'000}));
        QCOMPARE(counts("4Mi 2^31 + 3, 2^8-1 1e3 1_024"), (QList<qint64>{255, 1000, 1024, 4 << 20, 2'147'483'651}));
        QCOMPARE(counts("３２ … 200，"), (QList<qint64>{32, 64, 128, 200}));
        QCOMPARE(
            counts(formatCounts({1, 1024, 50'000, 2'147'483'651})), (QList<qint64>{1, 1024, 50'000, 2'147'483'651}));
        for (const char* text : {"50,000", "1 000 000", "50.000"})
            VERIFY_CONTAINS(errorOf([&] { return counts(text); }), "thousands separators");
        for (const char* text : {"0", "-5", "1.5", "2^999", "1e400", "ten", "1MB", "8..4", "1..", "2²⁸"})
            QVERIFY2(!errorOf([&] { return counts(text); }).isEmpty(), text);
    }

    void aSweepHasOneAxis()
    {
        const Lesson lesson = requestFor(builtInLessonsProgram(), "vector-add").lesson;
        QVERIFY(makeSweep(lesson, {}, {}).sizes.contains(50'000));
        QCOMPARE(makeSweep(lesson, {}, "32..1024").sizes, QList<qint64>{16'000'000});
        VERIFY_CONTAINS(errorOf([&] { return makeSweep(lesson, "1,2", "32,64"); }), "not both");
        VERIFY_CONTAINS(errorOf([&] { return makeSweep(lesson, "1", "2048"); }), "1 to 1,024");
    }

    void aFailureKeepsThePointsSoFar_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("crash") << "program-crashed";
        QTest::newRow("hang") << "program-hung";
        QTest::newRow("exit") << "program-failed";
        QTest::newRow("throw") << "program-threw";
        QTest::newRow("out-of-memory") << "host-out-of-memory";
        QTest::newRow("unwritten") << "output-unwritten";
        QTest::newRow("nan") << "wrong-result";
        QTest::newRow("wrong-last") << "wrong-result";
        QTest::newRow("wrong-later") << "wrong-when-repeated";
    }

    void aFailureKeepsThePointsSoFar()
    {
        QFETCH(QString, id);
        RunRequest request = requestFor(faultyLessons(), QTest::currentDataTag());
        const Run run = id == "program-hung" ? runUntilItHangs(request, 3) : runJob(request);
        QCOMPARE(run.outcome, Outcome::Failed);
        QCOMPARE(run.findings.first().id.toString(), id);
        QCOMPARE(timedPoints(run), 3);
        QCOMPARE(childProcesses(), QStringList());
        for (const Finding& finding : run.findings)
            QVERIFY2(std::ranges::count(catalogue::entries(), finding.id, &catalogue::Entry::id) == 1,
                qPrintable(finding.id.toString()));
    }

    void aWrongResultNamesItsElementAndHasNoTime()
    {
        const Run run = runJob(requestFor(faultyLessons(), "wrong-last"));
        QCOMPARE(run.findings.first().arguments, (QStringList{"bad", "200", "199", "0", "1"}));
        QCOMPARE(run.points.last().verdict, Verdict::Wrong);
        QVERIFY(!run.points.last().timing);
    }

    void aRaceMakesARunWrongInEveryViewAndExport()
    {
        Run solved = parseRun(sample("run-v1-emulated.json"));
        solved.lesson.purpose = Purpose::Exercise;
        solved.lesson.defaultSizes = solved.sweep.sizes;
        for (Point& point : solved.points)
            point.timing = recordedRun("vector-add").points.first().timing;
        Run stored = solved; // as version 1 kept it, with its times
        stored.findings << makeFinding(FindingId::EmuGlobalRace);
        stored.outcome = Outcome::Failed;
        const Run racy = parseRun(json::compact(runDocument(stored)));

        VERIFY_CONTAINS(describeVerdict(racy), "The code is wrong");
        QVERIFY(std::ranges::all_of(makeChart(racy, {}).curves, isCpu, &Curve::role));
        QVERIFY(!QString(runsAsCsv({entryFor(racy)})).contains(QRegularExpression(",correct,.*,emulated,")));
        VERIFY_CONTAINS(runsAsGoogleBenchmark({entryFor(racy)}), "error_occurred");
        const RunComparison both = compareRuns({entryFor(solved), entryFor(racy)}).first();
        QCOMPARE(describeVerdict(both.placings[0], solved), "solved: emulated");
        QCOMPARE(describeVerdict(both.placings[1], racy), "not solved");
    }

    void aProjectThatIsWrongAtOneSizeHasNoTimeAtAny()
    {
        Run run = recordedRun("vector-add");
        std::ranges::find(run.points, "tuned", &Point::series)->verdict = Verdict::Wrong;
        QVERIFY(!timesOf(withFaultsMarked(run), "textbook").isEmpty());
        run.project = "mine";
        QVERIFY(timesOf(withFaultsMarked(run), "textbook").isEmpty());
        QVERIFY(!timesOf(withFaultsMarked(run), "cpu-one-thread").isEmpty());
    }

    void aKernelThatCrashesOnAGpuIsWrong()
    {
        Run run = recordedRun("vector-add");
        run.outcome = Outcome::Failed;
        QCOMPARE(verdictOf(run), RunVerdict::Unfinished);
        run.findings << makeFinding(FindingId::IllegalMemoryAccess);
        QCOMPARE(verdictOf(run), RunVerdict::Wrong);
    }

    void aVerdictNamesTheChecksThatRan()
    {
        using enum Coverage;
        QCOMPARE(describeChecks({{7}, Whole, Whole, Whole}, {}, true),
            "compute-sanitizer and the CPU emulator found no race or memory error at 7.");
        VERIFY_CONTAINS(describeChecks({{7}, Whole, None, None}, {}, true), "races over global memory");
        VERIFY_CONTAINS(describeChecks({{7}, None, Whole, Whole}, {}, true), "compute-sanitizer could not check");
        VERIFY_CONTAINS(describeChecks({{7}, None, Part, None}, {}, false), "only a part of that work. Other orders");
        QCOMPARE(describeChecks({}, {}, true), "Races and memory errors were not looked for.");
    }

    void aRateAboveTheCardsIsWithheld()
    {
        const Run recorded = recordedRun("vector-add");
        const auto withSeconds = [&](double seconds, const QList<Finding>& findings) {
            Run run = recorded;
            run.findings = findings;
            Point point = *std::ranges::find(run.points, "textbook", &Point::series);
            point.bytesMoved = 1'000'000'000;
            point.timing->median = Seconds(seconds);
            QJsonObject event = json::write(point).toObject();
            event["event"] = "point";
            std::ignore = RunRecorder(run).readLine("@@warpdesk 1 " + json::compact(event).trimmed());
            return run;
        };
        QCOMPARE(withSeconds(1e-3, {}).points.last().bytesMoved, 1'000'000'000);
        const Run tooFast = withSeconds(1e-5, {});
        QVERIFY(tooFast.hasFinding(FindingId::RateImpossible) && tooFast.points.last().timing);
        QCOMPARE(tooFast.points.last().bytesMoved, 0);
        QVERIFY(!withSeconds(1e-5, {makeFinding(FindingId::HarnessOutdated)}).points.last().timing);
    }

    void aProgramsOwnOutputLosesNoEvent()
    {
        const Run run = runJob(requestFor(faultyLessons(), "chatty"));
        QCOMPARE(run.outcome, Outcome::Completed);
        QCOMPARE(timedPoints(run), 6);
    }

    void sizesThatDoNotFitAreSkippedWithTheReason()
    {
        const Run run = runJob(requestFor(faultyLessons(), "chatty", "100, 2^47"));
        QCOMPARE(run.outcome, Outcome::Completed);
        VERIFY_CONTAINS(findingsAsText(run.findings), "it needs 1 PiB of host memory");
        QCOMPARE(runJob(requestFor(faultyLessons(), "chatty", "2^47")).outcome, Outcome::Failed);
    }

    void withNoGpuTheCpuSeriesRunAndTheRestAreExplained()
    {
        RunRequest request = requestFor(builtInLessonsProgram(), "vector-add", "1, 255, 257");
        request.machine = {};
        request.device.reset();
        const Run run = runJob(request);
        QCOMPARE(run.outcome, Outcome::Completed);
        QCOMPARE(timedPoints(run), 6);
        QCOMPARE(run.findings.first().id.toString(), "driver-missing");
        QCOMPARE(run.findings.last().id.toString(), "gpu-series-skipped");
        QCOMPARE(run.program.flags.contains("-O3"), !run.program.cudaVersion.isNull());

        request.options.verifyOnly = true;
        const Run verified = runJob(request);
        QCOMPARE(verified.points.size(), 6);
        QCOMPARE(timedPoints(verified), 0);
    }

    void aBusyCpuIsPointedOut()
    {
        const auto findingsWhenAllThreadsTake = [](double seconds) {
            Run run;
            run.lesson.series = {{"one", Role::CpuOneThread, {}}, {"all", Role::CpuAllThreads, {}}};
            run.points = {{"one", 1, 0, Verdict::Correct, 0, Timing{Clock::Host, Seconds(1e-6), {}, {}, {}, {}}},
                {"all", 1, 0, Verdict::Correct, 0, Timing{Clock::Host, Seconds(seconds), {}, {}, {}, {}}}};
            RunRecorder recorder(run);
            recorder.readLine(R"(@@warpdesk 1 {"event":"done"})");
            recorder.finish("bench", {});
            return idsOf(run.findings);
        };
        QCOMPARE(findingsWhenAllThreadsTake(30e-6), QStringList());
        QCOMPARE(findingsWhenAllThreadsTake(4e-3), QStringList{"cpu-busy"});
    }

    void damagedEventsFailTheRun()
    {
        Run run;
        RunRecorder recorder(run);
        recorder.readLine(R"(@@warpdesk 1 {"event":"point","series":"a"})");
        recorder.readLine(R"(@@warpdesk 1 {"event":"done"})");
        recorder.finish("bench", {});
        QCOMPARE(run.outcome, Outcome::Failed);
        QCOMPARE(run.findings.first().evidence, "size: This field is missing.");
    }

    void filesAndEventsMeetTheSameLimits()
    {
        const auto check = [](const QString& cause, const std::function<void(Run&)>& spoil) {
            Run spoilt = recordedRun("matmul");
            spoil(spoilt);
            VERIFY_CONTAINS(errorOf([&] { return parseRun(json::compact(runDocument(spoilt))); }), cause);

            Run run = recordedRun("matmul");
            RunRecorder recorder(run);
            recorder.readLine(formatEventLine("lesson", json::write(spoilt.lesson).toObject()));
            recorder.readLine(formatEventLine("ceilings", json::write(spoilt.ceilings).toObject()));
            recorder.readLine(formatEventLine("point", json::write(spoilt.points[0]).toObject()));
            VERIFY_CONTAINS(run.findings.value(0).evidence, cause);
            QCOMPARE(errorOf([&] { return parseRun(json::compact(runDocument(run))); }), QString());
        };
        check("A size is below 1", [](Run& run) { run.points[0].size = 0; });
        check("9e+15 is not a possible time", [](Run& run) { run.points[0].timing->median = Seconds(9e15); });
        check("-1 is not a possible time", [](Run& run) { run.points[0].timing->phases = Phases{Seconds(-1)}; });
        check("-1 is not a possible size, or count", [](Run& run) { run.points[0].operations = -1; });
        check("is not a possible size, or count", [](Run& run) { run.points[0].bytesMoved = qint64{1} << 62; });
        check("0 is not a possible rate", [](Run& run) { run.ceilings->bytesPerSecond = 0; });
        check("more than 200 series", [](Run& run) { run.lesson.series.resize(201); });
    }

    void aSweepOrAReadingThatCannotBePlottedIsRefused()
    {
        Run run = recordedRun("sustained-load");
        const auto errorOnOpening = [&] { return errorOf([&] { return parseRun(json::compact(runDocument(run))); }); };
        run.readings[0].elapsed = Seconds(1e308);
        VERIFY_CONTAINS(errorOnOpening(), "readings: 1e+308 is not a possible time");
        run.sweep.blockSizes = {32, qint64{1} << 32};
        VERIFY_CONTAINS(errorOnOpening(), "sweep: ");

        for (const QList<qint64>& sizes : {QList<qint64>(), QList<qint64>{0, 8}}) {
            run.lesson.defaultSizes = sizes;
            VERIFY_CONTAINS(errorOf([&] { return makeSweep(run.lesson, {}, {}); }), "no usable default");
            QCOMPARE(makeSweep(run.lesson, "5", {}).sizes, QList<qint64>{5});
        }
    }

    void noChartDividesByZero()
    {
        Run run = recordedRun("matmul");
        for (Point& point : run.points) {
            point.timing->upperQuartile = {};
            point.timing->phases = Phases();
            point.bytesMoved = 0;
        }
        QVERIFY(makeChart(run, {View::Throughput}).curves.isEmpty());
        QCOMPARE(makeChart(run, {View::Breakdown}).sentence, "The CPU alone takes 36 ms.");
        VERIFY_CONTAINS(makeChart(run, {View::Roofline}).sentence, QRegularExpression("this work has [0-9]"));
    }

    void anAbsurdCardHasNoPeak()
    {
        Gpu gpu = *recordedRun("matmul").gpu();
        gpu.attributes.values[GpuAttributes::Id::Multiprocessors] = 1'000'000'000;
        QVERIFY(!gpu.cores());
        QVERIFY(!gpu.peakFp32Flops());
    }

    void theStoredSampleOpensWhole()
    {
        const QByteArray stored = sample("run-v1.json");
        const Run run = parseRun(stored);
        QCOMPARE(run.gpu()->name, "NVIDIA H100 80GB HBM3");
        QCOMPARE(timedPoints(run), 18);
        QCOMPARE(runDocument(run), json::parseObject(stored));
        QCOMPARE(runDocument(parseRun("\xEF\xBB\xBF" + QByteArray(stored).replace("\n", "\r\n"))), runDocument(run));
    }

    void storedRunsKeepTheirSurveysAndReadings()
    {
        for (const char* name : {"run-v1-occupancy.json", "run-v1-load.json"})
            QCOMPARE(runDocument(parseRun(sample(name))), json::parseObject(sample(name)));
    }

    void aStoredFindingKeepsTheFactsBehindItsRemedy()
    {
        QJsonObject stored = json::parseObject(sample("run-v1.json"));
        stored["findings"] = QJsonArray{json::parseObject(R"({"id": "no-kernel-image", "severity": "blocker",
            "arguments": [], "evidence": "no kernel image is available",
            "facts": [{"fact": "arch", "value": "89"}, {"fact": "own-kernel"}]})")};
        const Run run = parseRun(json::compact(stored));
        QCOMPARE(run.findings.first().fact(Fact::Arch), "89");
        QCOMPARE(runDocument(run), stored);
    }

    void theEmulatedSampleSaysSoInEveryExport()
    {
        const QByteArray stored = sample("run-v1-emulated.json");
        const Run run = parseRun(stored);
        QCOMPARE(runDocument(run), json::parseObject(stored));
        QCOMPARE(run.origin, Origin::Emulated);
        QVERIFY(run.accesses && !run.accesses->isEmpty());
        for (const QString& row :
            QString::fromUtf8(runsAsCsv({entryFor(run)})).split("\r\n", Qt::SkipEmptyParts).mid(1))
            VERIFY_CONTAINS(row, row.contains(",cpu-") ? ",measured,emu-debug," : ",emulated,emu-debug,");
    }

    void otherFilesAreRefusedWithTheCause()
    {
        VERIFY_CONTAINS(errorOf([] { return parseRun(sample("run-v1.json").left(500)); }), "not valid JSON");
        VERIFY_CONTAINS(errorOf([] { return parseRun(sample("profile-v1.json")); }), "not a warpdesk-run");
        VERIFY_CONTAINS(
            errorOf([] { return parseRun(R"({"format": "warpdesk-run", "version": 2})"); }), "newer Warpdesk");
    }

    void csvIsSafeAndSaysWhereItCameFrom()
    {
        Run run;
        run.name = "n";
        run.lesson.id = "=1+1";
        run.origin = Origin::Recorded;
        run.program.deviceDebug = true;
        run.machine.cpu.name = "a, \"b\"";
        run.points = {{"张三", 5, 32, Verdict::Correct, 60,
            Timing{Clock::Host, Seconds(0.5), Seconds(0.25), Seconds(1), {Seconds(0.5)}, {}}}};
        QCOMPARE(QString::fromUtf8(runsAsCsv({{run, "n"}})).section("\r\n", 1, 1),
            R"('=1+1,张三,5,32,correct,60,host,1,0.5,0.25,1,,,,recorded,debug,,"a, ""b""",,n,,,)");
    }

    void everyLessonHasACompleteRecording()
    {
        const BenchProgram bench = describeBenchProgram(builtInLessonsProgram());
        QVERIFY(bench.lessons.size() >= 2);
        for (Lesson lesson : bench.lessons) {
            const Run run = recordedRun(lesson.id);
            if (bench.program.cudaVersion.isNull()) // the survey is GPU code
                lesson.surveysGpu = run.lesson.surveysGpu;
            QCOMPARE(json::write(run.lesson), json::write(lesson));
            qsizetype expected = lesson.series.size() * lesson.defaultSizes.size();
            for (const Point& point : run.points)
                if (point.overBudget)
                    expected -= lesson.defaultSizes.size() - 1 - lesson.defaultSizes.indexOf(point.size);
            QCOMPARE(timedPoints(run), expected);
        }
    }
};

WARPDESK_TEST(RunTest)
#include "run_test.moc"
