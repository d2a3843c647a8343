#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/run/bench_program.h"
#include "core/tune/turn_taking.h"
#include "core/work/bench_check.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Which work may run at once, and which must wait.
class OverlapTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_parent;

private slots:
    void anErrorOnAnotherThreadReachesTheCallerOnceAllHaveEnded()
    {
        bool hasEnded = false;
        const auto slow = [&] {
            QThread::msleep(50);
            hasEnded = true;
        };
        const auto both = [&] {
            inParallel({[] { throw InputError("the cause"); }, slow});
            return 0;
        };
        QCOMPARE(errorOf(both), "the cause");
        QVERIFY(hasEnded);
    }

    void noTurnIsGivenWhileOtherWorkRuns()
    {
        REQUIRE_LINUX("a shell");
        const QString log = m_parent.filePath("turns");
        const QString script
            = R"(while echo '@@warpdesk 1 {"event":"waiting"}'; read -r line; do echo turn >> "$0"; done)";
        const Contender contender{{"sh", {"-c", script, log}}, {}};
        writeFile(log, {});
        TurnTakingJob job({contender, contender}, 1, "kernel", std::chrono::minutes(1), [&] {
            QThread::msleep(50); // in which a turn that was given too early would be taken
            writeFile(log, readFile(log) + "quiet\n");
        });
        job.wait();
        QCOMPARE(readFile(log), "quiet\nturn\nquiet\nturn\nquiet\n");
    }

    // A script stands in for compute-sanitizer, and an emulated program for the GPU's.
    void theSanitizerMayWorkBesideTheEmulator()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QString sanitizer = m_parent.filePath("compute-sanitizer");
        writeFile(sanitizer, "#!/bin/sh\necho $2 >> \"$0.log\"; echo '========= ERROR SUMMARY: 0 errors'\n");
        QVERIFY(QFile::setPermissions(sanitizer, QFile::ReadOwner | QFile::ExeOwner));
        Profile onGpu;
        onGpu.nvcc = m_parent.filePath("nvcc");
        const auto ignore = [](const QString& /*line*/) {};
        const WorkRequest work{openProject(makeProject(m_parent, "any", {"--template", "benchmark"})), Task::Run,
            BuildType::EmuChecked, Profiles(), thisMachine()};
        BenchCheckRequest request{work, Profiles(), onGpu, faultyKernels(),
            describeBenchProgram(faultyKernels()).lesson("right-vectors"), {{100}, {}}, {},
            [](const Profile& /*profile*/) {
                return Build{faultyKernels(), {}, {}};
            },
            ignore, ignore};
        request.mayRunTwiceAtOnce = true;
        const BenchCheckResult result = checkBench(request);
        QVERIFY2(result.findings.isEmpty(), qPrintable(findingsAsText(result.findings)));
        QCOMPARE(result.checks.emulator, Coverage::Whole);
        QCOMPARE(result.checks.sanitizer, Coverage::Whole);
        QCOMPARE(readFile(sanitizer + ".log"), "memcheck\nracecheck\nsynccheck\ninitcheck\n");
    }
};

WARPDESK_TEST(OverlapTest)
#include "overlap_test.moc"
