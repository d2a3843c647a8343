#include "core/base/locations.h"
#include "core/machine/gpu_fields.h"
#include "core/profile/compatibility.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// What only a real GPU can show.
class GpuTest : public QObject {
    Q_OBJECT

    static Run runRebuilt(const QString& targets)
    {
        RunRequest request = requestFor(builtInLessonsProgram(), "vector-add", "1000");
        request.profile.nvcc = thisMachine().toolkits[0].nvcc;
        request.profile.targets = parseTargets(targets);
        return runJob(request);
    }

private slots:
    void init() { REQUIRE_GPU(); }

    void theDriverAnswersEveryField()
    {
        for (const GpuField& field : describeGpu(thisMachine().gpus[0], thisMachine()))
            QVERIFY2(!field.value.contains("unknown") || !findChip(thisMachine().gpus[0].capability),
                qPrintable(field.label));
    }

    void everySeriesIsRightAtAwkwardSizes_data()
    {
        QTest::addColumn<QString>("sizes");
        QTest::addColumn<int>("blockSize");
        QTest::newRow("around a block") << "1, 2, 3, 4, 255, 256, 257, 1025" << 256;
        QTest::newRow("around a chunk") << "2^19-1, 2^19+1, 40000003" << 1024;
        QTest::newRow("odd blocks") << "1, 1000003" << 33;
        QTest::newRow("past 32 bits") << "2^31+3" << 256;
    }

    void everySeriesIsRightAtAwkwardSizes()
    {
        QFETCH(QString, sizes);
        QFETCH(int, blockSize);
        RunRequest request = requestFor(builtInLessonsProgram(), "vector-add", sizes);
        request.sweep.blockSizes = {blockSize};
        request.options.verifyOnly = true;
        const Run run = runJob(request);
        if (idsOf(run.findings).join(' ').contains("memory-short"))
            QSKIP("This machine has too little memory");
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        const qsizetype seriesCount = run.lesson.series.size() - idsOf(run.findings).count("peer-missing");
        QCOMPARE(run.points.size(), request.sweep.sizes.size() * seriesCount);
    }

    void onlyWorkThatQueuesMeetsTheBlockingKernel()
    {
        const RunRequest request = requestFor(builtInLessonsProgram(), "vector-add", "1000");
        const Run run = runJob(request);
        QCOMPARE(timingOf(run, "textbook").clock, Clock::BlockedEvents);
        QVERIFY(timingOf(run, "with-copies").phases);
        QCOMPARE(timingOf(runJob(requestFor(faultyLessons(), "gpu-synchronises")), "kernel").clock, Clock::Events);
        const ScopedVariable blocking("CUDA_LAUNCH_BLOCKING", "1");
        QCOMPARE(timingOf(runJob(request), "textbook").clock, Clock::Events);
    }

    void faultsOnTheGpuAreExplained()
    {
        const auto cause
            = [](const QString& lesson) { return runJob(requestFor(faultyLessons(), lesson)).findings.value(0); };
        QCOMPARE(
            cause("gpu-misses-last"), makeFinding(FindingId::OutputUnwritten, {"kernel", "100", "99", "0", "-nan"}));
        QCOMPARE(cause("gpu-illegal-access").id.toString(), "illegal-memory-access");
        QCOMPARE(cause("gpu-out-of-memory").id.toString(), "gpu-out-of-memory");
    }

    void codeForANewerGpuGivesTheRealError()
    {
        REQUIRE_TOOLKIT();
        const Architecture newest{thisMachine().toolkits[0].architectures.last().capability};
        if (newest.capability <= thisMachine().gpus[0].capability)
            QSKIP("This toolkit knows no newer GPU");
        const Run run = runRebuilt(newest.toString());
        QCOMPARE(run.outcome, Outcome::Failed);
        QCOMPARE(run.findings[0].id.toString(), "no-kernel-image");
        VERIFY_CONTAINS(run.findings[0].evidence, "(209)");
        QCOMPARE(run.points.size(), 2);
    }

    void olderPtxIsCompiledByTheDriver()
    {
        REQUIRE_TOOLKIT();
        const DeviceCode code{thisMachine().toolkits[0].version, parseTargets("compute_75")};
        QCOMPARE(runRebuilt("compute_75").outcome == Outcome::Completed,
            runs(fitOf(code, thisMachine().gpus[0], thisMachine().driver)));
    }

    void computeSanitizerIsClean()
    {
        const QString sanitizer = QStandardPaths::findExecutable("compute-sanitizer");
        if (sanitizer.isEmpty())
            QSKIP("compute-sanitizer is not installed");
        for (const char* tool : {"memcheck", "initcheck", "racecheck", "synccheck"}) {
            for (const char* options :
                {"--lesson vector-add --sizes 1,255,257,1100003", "--lesson timing --verify-only"}) {
                const CommandOutput output
                    = runToEnd({sanitizer,
                                   QStringList{"--tool", tool, "--error-exitcode", "9", builtInLessonsProgram()}
                                       + splitWords(options)},
                        std::chrono::minutes(3));
                QVERIFY2(output.result.succeeded(), qPrintable(output.text));
                VERIFY_CONTAINS(output.text, "0 errors");
                QVERIFY(!output.text.contains("blocked-events") && !output.text.contains("gpu-unusable"));
            }
        }
    }
};

WARPDESK_TEST(GpuTest)
#include "gpu_test.moc"
