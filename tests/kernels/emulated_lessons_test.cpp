#include "core/base/locations.h"
#include "core/run/run_file.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The lessons' own kernels, on any machine.
class EmulatedLessonsTest : public QObject {
    Q_OBJECT

    static void verifyEverySeries(const Run& run)
    {
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QVERIFY(run.program.emulated && run.program.cudaVersion.isNull());
        const qsizetype notPortable
            = idsOf(run.findings).count("not-emulated") + idsOf(run.findings).count("library-missing");
        QVERIFY2(run.findings.size() == notPortable + run.hasFinding(FindingId::CpuBusy),
            qPrintable(findingsAsText(run.findings)));
        const auto isRun
            = [&](const Series& series) { return std::ranges::count(run.points, series.id, &Point::series) > 0; };
        for (const Series& series : run.lesson.series)
            QVERIFY2(isRun(series) || series.role == Role::CpuLibrary || series.id == "cufft", qPrintable(series.id));
        QCOMPARE(run.points.size(), run.sweep.sizes.size() * std::ranges::count_if(run.lesson.series, isRun));
        QVERIFY(std::ranges::any_of(run.points, &Point::emulated));
    }

    static Run runFaulty(const QString& lesson, const QString& sizes = {})
    {
        RunRequest request = requestFor(faultyKernels(), lesson, sizes);
        request.profile.type = BuildType::EmuDebug;
        request.device.reset();
        request.options.countsAccesses = true;
        return runJob(request);
    }

private slots:
    void everyPortableKernelIsRightAndPassesTheChecks_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<BuildType>("type");
        const QList<Lesson> lessons = describeBenchProgram(builtInLessonsProgram()).lessons;
        QVERIFY(!lessons.isEmpty());
        for (const Lesson& lesson : lessons)
            for (const BuildType type : {BuildType::EmuRelease, BuildType::EmuDebug})
                QTest::newRow(qPrintable(lesson.id + ' ' + nameOf(type))) << lesson.id << type;
    }

    void everyPortableKernelIsRightAndPassesTheChecks()
    {
        QFETCH(QString, lesson);
        QFETCH(BuildType, type);
        REQUIRE_LINUX_IF(type == BuildType::EmuDebug, "EmuDebug");
        RunRequest request = emulatedRequestFor(type, lesson);
        request.options.ignoresBudget = true;
        if (!runsEverything())
            request.sweep.sizes = request.sweep.sizes.mid(0, 1);
        const Run timed = runJob(request);
        verifyEverySeries(timed);
        for (const Point& point : timed.points)
            QVERIFY2(point.timing && point.timing->clock != Clock::BlockedEvents, qPrintable(point.series));

        request.options.verifyOnly = true;
        request.sweep = makeSweep(request.lesson, awkwardSizes(request.lesson), {});
        verifyEverySeries(runJob(request));
        if (request.lesson.defaultBlockSize != 0) {
            const char* size = isSide(request.lesson.sizeUnit) ? "37" : "2053";
            request.sweep
                = makeSweep(request.lesson, request.lesson.smallestPowerOfTwo != 0 ? "32" : size, "32, 96, 1024");
            const Run blocks = runJob(request);
            QVERIFY2(blocks.outcome == Outcome::Completed, qPrintable(findingsAsText(blocks.findings)));
        }
    }

    void defaultSizesShrinkWithTheSpeed()
    {
        REQUIRE_EMULATOR_COMPILER();
        const auto largest = [](BuildType type) { return emulatedRequestFor(type, "vector-add").sweep.sizes.last(); };
        QCOMPARE(largest(BuildType::Release), 256'000'000);
        QCOMPARE(largest(BuildType::EmuRelease), 4'000'000);
        QCOMPARE(largest(BuildType::EmuDebug), 250'000);
    }

    void thePipelinesChunksPassTheChecks()
    {
        REQUIRE_EMULATOR_COMPILER();
        RunRequest request = emulatedRequestFor(BuildType::EmuDebug, "vector-add", "2^20+1");
        request.options.verifyOnly = true;
        verifyEverySeries(runJob(request));
    }

    void aProfileThatAsksForMoreRebuildsTheLesson()
    {
        if (!runsEverything())
            QSKIP("This is slow, so scripts/test-full emulator runs it");
        REQUIRE_EMULATOR_COMPILER();
        if (thisMachine().hostCompilers.isEmpty())
            QSKIP("This machine has no C++ compiler");
        RunRequest request = emulatedRequestFor(BuildType::EmuDebug, "vector-add", "257");
        request.profile.standard = CppStandard::Cpp20;
        const Run run = runJob(request);
        verifyEverySeries(run);
        QCOMPARE(run.program.flags, (QStringList{"-std=c++20", "--emu-debug"}));
        VERIFY_CONTAINS(run.commands.filter("-c lessons/vector-add/cpu.cpp").value(0), "--emu-release -O3");
        VERIFY_CONTAINS(run.commands.filter("-c lessons/vector-add/tuned.cu").value(0), "--emu-debug");
    }

    void aFaultyKernelsFindingReachesTheRun()
    {
        REQUIRE_EMULATOR_COMPILER();
        const Run run = runFaulty("gpu-races");
        QCOMPARE(run.outcome, Outcome::Failed);
        QCOMPARE(run.findings.first().id.toString(), "emu-global-race");
        VERIFY_CONTAINS(
            run.findings.first().arguments.value(0), QRegularExpression(R"(\Afaulty_gpu_lessons.cu:\d+\z)"));
        QVERIFY2(!findingsAsText(run.findings).contains('/'), qPrintable(findingsAsText(run.findings)));
        QCOMPARE(runFaulty("gpu-illegal-access").findings.first().id.toString(), "emu-null-pointer");
    }

    void bankConflictsAreCounted()
    {
        REQUIRE_EMULATOR_COMPILER();
        const Run run = runFaulty("gpu-bank-conflicts", "128");
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QVERIFY(std::ranges::none_of(run.points, [](const Point& point) { return point.timing.has_value(); }));
        QStringList margin;
        for (const LineCost& cost : lineCosts(run.accesses.value_or(QList<AccessCount>())))
            margin << cost.brief;
        QCOMPARE(margin, (QStringList{"32-way conflict", "4 sectors · 32-way conflict"}));
        QCOMPARE(parseRun(json::indented(runDocument(run))).accesses, run.accesses);
    }
};

WARPDESK_TEST(EmulatedLessonsTest)
#include "emulated_lessons_test.moc"
