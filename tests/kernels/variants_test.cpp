#include "core/base/files.h"
#include "core/run/curves.h"
#include "core/run/verdict.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// What a benchmark can say, tried on support/comparisons.cu.
class VariantsTest : public QObject {
    Q_OBJECT

    static RunRequest requestOn(bool onGpu, const QString& lesson, const QString& sizes = {})
    {
        RunRequest request = requestFor(onGpu ? faultyLessons() : faultyKernels(), lesson, sizes);
        if (!onGpu) {
            request.profile = Profile::ofType(BuildType::EmuDebug);
            request.device.reset();
        }
        return request;
    }

    static Run measure(const RunRequest& request)
    {
        RunJob job(request);
        job.wait();
        return job.result();
    }

private slots:
    void init() { REQUIRE_EMULATOR_COMPILER(); }

    void theRightOnePassesAndTheWrongOneIsCaught_data()
    {
        QTest::addColumn<bool>("onGpu");
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("place"); // the element, or the output
        for (const bool onGpu : {false, true}) {
            const auto row = [&](const char* lesson, const char* fault, const char* place) {
                QTest::addRow("%s %s", lesson, onGpu ? "on a GPU" : "emulated") << onGpu << lesson << fault << place;
            };
            row("in-place", "wrong-result", "7");
            row("small-update", "wrong-result", "7");
            row("exact-sum", "wrong-result", "0");
            for (const char* lesson :
                {"maximum-to-last", "minimum-to-last", "maximum-from-first", "minimum-from-first", "maximum-start"})
                row(lesson, "wrong-at-extremes", "0");
            row("vectors", "wrong-result", "7");
            row("small-reals", "wrong-result", "7");
            row("scratch", "output-unwritten", "0"); // 0 plus the poison
            row("own-check", "own-check-failed", "2");
            row("shapes", "wrong-result", "7");
            row("half", "wrong-result", "7");
            row("bfloat16", "wrong-result", "7");
        }
    }

    void theRightOnePassesAndTheWrongOneIsCaught()
    {
        QFETCH(bool, onGpu);
        QFETCH(QString, lesson);
        QFETCH(QString, fault);
        QFETCH(QString, place);
        if (onGpu)
            REQUIRE_GPU();
        const Run right = measure(requestOn(onGpu, "right-" + lesson));
        QVERIFY2(verdictOf(right) == RunVerdict::Right, qPrintable(findingsAsText(right.findings)));
        QVERIFY(timingOf(right, "kernel").median.count() > 0);
        QVERIFY(timingOf(right, "kernel with copies").phases);

        const Run wrong = measure(requestOn(onGpu, "wrong-" + lesson));
        QCOMPARE(verdictOf(wrong), RunVerdict::Wrong);
        QCOMPARE(wrong.findings.first().id.toString(), fault);
        QCOMPARE(wrong.findings.first().arguments.value(0), "kernel");
        QCOMPARE(wrong.findings.first().arguments.value(2), place);
    }

    void aShapeIsNamedInFull()
    {
        QCOMPARE(measure(requestOn(false, "wrong-shapes")).findings.first().evidence, "W = 9, H = 5, D = 5");
        const Lesson lesson = requestOn(false, "right-shapes").lesson;
        Checks checks;
        checks.sizes = {5};
        checks.emulator = Coverage::Whole;
        VERIFY_CONTAINS(describeChecks(checks, lesson, false), "9x5x5");
    }

    void aProgramDescribesWhatItsFunctionDeclares()
    {
        const BenchProgram bench = describeBenchProgram(faultyKernels());
        const Lesson& lesson = bench.lesson("right-shapes");
        QCOMPARE(lesson.series.size(), 3);
        QCOMPARE(lesson.series[1].id, "kernel");
        QCOMPARE(lesson.series[1].sourceFile, "comparisons.cu");
        QCOMPARE(lesson.series[1].line, lesson.series[0].line + 1);
        QCOMPARE(lesson.series[2].role, Role::WithCopies);
        QCOMPARE(lesson.defaultBlockSize, 64);
        QCOMPARE(lesson.axis, "H"); // W does not tell the shapes apart
        QCOMPARE(lesson.defaultSizes, (QList<qint64>{5, 12}));
        QVERIFY(!lesson.lacksOperations);
        QVERIFY(bench.lesson("right-vectors").lacksOperations);
    }

    void aSizeThatHasNoShapeGetsOne()
    {
        const Run run = measure(requestOn(false, "right-shapes", "7"));
        QCOMPARE(describeSize(7, run.lesson), "W×H×D = 9×7×7");
        QCOMPARE(run.points.first().operations, 9 * 7 * 7);
    }

    void theVerdictNamesItsJudge()
    {
        VERIFY_CONTAINS(describeVerdict(measure(requestOn(false, "right-shapes"))), "the benchmark's GPU reference");
        VERIFY_CONTAINS(describeVerdict(measure(requestOn(false, "right-own-check"))), "the benchmark's own check");
    }

    void anArrayThatIsUpdatedMovesTwice()
    {
        QCOMPARE(measure(requestOn(false, "right-in-place")).points.first().bytesMoved, 2 * 100 * 8);
    }

    void aToleranceThatHidesTheUpdateIsPointedOut()
    {
        QVERIFY(measure(requestOn(false, "hidden-update")).hasFinding(FindingId::UpdateWithinTolerance));
        QVERIFY(!measure(requestOn(false, "right-small-update")).hasFinding(FindingId::UpdateWithinTolerance));
    }

    void theEmulatorLeavesOutASizeThatWouldTakeMinutes()
    {
        const Run run = measure(requestOn(false, "slow-reference"));
        QCOMPARE(run.points.last().size, 2);
        QCOMPARE(run.findings.last().arguments, (QStringList{"reference", "1000"}));
    }

    void aDataFileMustHoldTheArray()
    {
        const QTemporaryDir folder;
        RunRequest request = requestOn(false, "from-file", "10");
        request.program.workingFolder = folder.path();
        QCOMPARE(measure(request).findings.first().id.toString(), "data-file-unreadable");
        writeFile(folder.filePath("numbers.bin"), QByteArray(44, 1));
        QCOMPARE(measure(request).findings.first().arguments, (QStringList{"numbers.bin", "44", "10", "4"}));
        writeFile(folder.filePath("numbers.bin"), QByteArray(40, 1));
        QCOMPARE(verdictOf(measure(request)), RunVerdict::Right);
    }

    void aKernelThatIsNamedGetsItsOccupancy()
    {
        REQUIRE_GPU();
        const Run run = measure(requestOn(true, "right-shapes"));
        QVERIFY(run.ceilings);
        QCOMPARE(run.occupancy.size(), 2);
        QCOMPARE(run.occupancy[1].fixedBlockSize, 0);
        QCOMPARE(measure(requestOn(true, "right-own-check")).occupancy.value(0).fixedBlockSize, 100);
    }
};

WARPDESK_TEST(VariantsTest)
#include "variants_test.moc"
