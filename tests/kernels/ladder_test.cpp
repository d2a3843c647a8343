#include "core/base/locations.h"
#include "core/project/templates.h"
#include "core/run/lesson_text.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// What the lessons with a ladder have in common: their checks, their time budget and their peers.
class LadderTest : public QObject {
    Q_OBJECT

    static Run runDropping(const QString& lesson, const QString& size, int bytes)
    {
        const ScopedVariable drop("WARPDESK_DROP", QString::number(bytes));
        RunRequest request = emulatedRequestFor(BuildType::EmuRelease, lesson, size);
        request.program.program = QCoreApplication::applicationDirPath() + "/dropping-lessons";
        request.options.verifyOnly = true;
        request.options.gpuOnly = true;
        return runJob(request);
    }

    static QList<qint64> sizesOf(const Run& run, const QString& series)
    {
        QList<qint64> sizes;
        for (const Point& point : run.points)
            if (point.series == series)
                sizes << point.size;
        return sizes;
    }

private slots:
    void aDroppedElementAndADroppedBlockAreRejected_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("size");
        QTest::addColumn<int>("elementBytes");
        QTest::newRow("transfers") << "transfers"
                                   << "100003" << 1;
        QTest::newRow("streams") << "streams"
                                 << "10007" << 4;
        QTest::newRow("reduction") << "reduction"
                                   << "100003" << 4;
        QTest::newRow("transpose") << "transpose"
                                   << "131" << 4;
        QTest::newRow("histogram") << "histogram"
                                   << "100003" << 1;
        QTest::newRow("scan") << "scan"
                              << "100003" << 4;
        QTest::newRow("matmul") << "matmul"
                                << "131" << 4;
        QTest::newRow("ocean") << "ocean"
                               << "128" << 4;
    }

    void aDroppedElementAndADroppedBlockAreRejected()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, size);
        QFETCH(int, elementBytes);
        QCOMPARE(runDropping(lesson, size, 0).outcome, Outcome::Completed);
        for (const int elements : {1, 256}) {
            const Run run = runDropping(lesson, size, elements * elementBytes);
            QCOMPARE(run.outcome, Outcome::Failed);
            QCOMPARE(run.findings.value(0).id.toString(), "wrong-result");
        }
    }

    // Here the error that rounding may cause is 128, and no random value is above 1.
    void oneLostElementIn2To28IsNoticed()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QTemporaryDir parent;
        const QString folder
            = makeProject(parent, "lossy", {"--template", templateIdOfLesson("reduction"), "--system", "make"});
        replaceIn(folder + "/lesson.cpp", "{values.device(), count,", "{values.device(), count - 1,");
        const Run run = parseRun(callWarpdesk(
            {"run", folder, "--json", "--type", "emu-release", "--sizes", "2^28", "--", "--only", "tuned"}, {})
                                     .output);
        if (idsOf(run.findings).join(' ').contains("memory-short"))
            QSKIP("This machine has too little memory");
        const Finding wrong = run.findings.value(0);
        QCOMPARE(wrong.id.toString(), "wrong-result");
        QCOMPARE(std::abs(wrong.arguments[3].toDouble() - wrong.arguments[4].toDouble()), 0.5);
    }

    void aSlowSeriesStopsGrowing()
    {
        RunRequest request = requestFor(faultyLessons(), "slow");
        const Run run = runJob(request);
        QCOMPARE(run.outcome, Outcome::Completed);
        QCOMPARE(sizesOf(run, "bad"), (QList<qint64>{100, 200}));
        QCOMPARE(sizesOf(run, "good"), (QList<qint64>{100, 200, 300}));
        VERIFY_CONTAINS(makeChart(run, {}).footnote, "Too slow to go on");
        request.options.ignoresBudget = true;
        QCOMPARE(sizesOf(runJob(request), "bad"), (QList<qint64>{100, 200, 300}));
    }

    void blocksMustBeWholeWarpsWhereKernelsShuffle()
    {
        const Lesson lesson = emulatedRequestFor(BuildType::EmuRelease, "reduction").lesson;
        VERIFY_CONTAINS(errorOf([&] { return makeSweep(lesson, "1000", "100"); }), "whole warps");
    }

    void anFftTakesPowersOfTwo()
    {
        const Lesson lesson = emulatedRequestFor(BuildType::EmuRelease, "ocean").lesson;
        for (const char* size : {"1000", "8"})
            VERIFY_CONTAINS(errorOf([&] { return makeSweep(lesson, size, {}); }), "powers of two from 16");
        QCOMPARE(runPatiently({builtInLessonsProgram(), {"--lesson", "ocean", "--sizes", "24"}}).result.exitCode, 2);
    }

    void openBlasIsUsedOrItsAbsenceExplained()
    {
        const Run run = runJob(emulatedRequestFor(BuildType::EmuRelease, "matmul", "33"));
        QCOMPARE(run.outcome, Outcome::Completed);
        QCOMPARE(sizesOf(run, "openblas").isEmpty(), run.hasFinding(FindingId::LibraryMissing));
    }

    void theSpeedTestsKernelsAreRightUnderEmulation()
    {
        for (const BuildType type : {BuildType::EmuRelease, BuildType::EmuDebug}) {
            REQUIRE_LINUX_IF(type == BuildType::EmuDebug, "EmuDebug");
            const QString program = builtInProgramFor(builtInLessonsProgram(), type);
            const CommandOutput output
                = runPatiently({program, {"--lesson", speedTestId, "--sizes", "1001", "--verify-only"}});
            QVERIFY2(output.result.succeeded(), qPrintable(output.text));
            const qsizetype allButTensorCores = recordedRun(speedTestId).lesson.series.size() - 1;
            QCOMPARE(output.text.count(R"("verdict":"correct")"), allButTensorCores);
        }
    }

    void everyStepIsRightOnAGpu_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonIds().mid(2))
            QTest::newRow(qPrintable(id)) << id;
    }

    void everyStepIsRightOnAGpu()
    {
        REQUIRE_GPU();
        QFETCH(QString, id);
        RunRequest request = requestFor(builtInLessonsProgram(), id);
        const bool isMatrix = isSide(request.lesson.sizeUnit);
        request.options.verifyOnly = true;
        for (const char* blockSize : {"", "32", "96", "1024"}) {
            if (request.lesson.defaultBlockSize == 0 && *blockSize != '\0')
                break;
            QString larger = isMatrix ? ", 260, 1021, 1024" : ", 1000003, 2^24+1";
            if (request.lesson.smallestPowerOfTwo != 0)
                larger = ", 128..4096";
            request.sweep = makeSweep(request.lesson, awkwardSizes(request.lesson) + larger, blockSize);
            const Run run = runJob(request);
            QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
            const QStringList ids = idsOf(run.findings);
            const qsizetype skipped = ids.count("library-missing") + ids.count("card-lacks");
            QCOMPARE(run.points.size(), request.sweep.sizes.size() * (run.lesson.series.size() - skipped));
        }
    }

    void computeSanitizerIsClean_data() { everyStepIsRightOnAGpu_data(); }

    void computeSanitizerIsClean()
    {
        REQUIRE_GPU();
        QFETCH(QString, id);
        const QString sanitizer = QStandardPaths::findExecutable("compute-sanitizer");
        if (sanitizer.isEmpty())
            QSKIP("compute-sanitizer is not installed");
        const Lesson lesson = requestFor(builtInLessonsProgram(), id).lesson;
        QString sizes = isSide(lesson.sizeUnit) ? "1,67,128,132" : "1,1025,70001";
        if (lesson.smallestPowerOfTwo != 0)
            sizes = "16,32,64,256";
        for (const char* tool : {"memcheck", "racecheck"}) {
            const CommandOutput output = runPatiently({sanitizer,
                {"--tool", tool, "--error-exitcode", "9", builtInLessonsProgram(), "--lesson", id, "--verify-only",
                    "--gpu-only", "--sizes", sizes}});
            QVERIFY2(output.result.succeeded(), qPrintable(output.text.right(3000)));
            VERIFY_CONTAINS(output.text, "0 errors");
            QVERIFY(output.text.contains(R"("verdict":"correct")"));
        }
    }
};

WARPDESK_TEST(LadderTest)
#include "ladder_test.moc"
