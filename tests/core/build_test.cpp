#include "core/base/locations.h"
#include "core/build/cached_build.h"
#include "tests/support/support.h"
#include <QSignalSpy>

using namespace warpdesk;
using namespace warpdesk::test;

class BuildTest : public QObject {
    Q_OBJECT

    static Profile withToolkit()
    {
        Profile profile;
        profile.nvcc = thisMachine().toolkits.value(0).nvcc;
        return profile;
    }

    // The other one takes longer to compile, since it also uses CUB.
    static QString lessonId() { return runsEverything() ? "vector-add" : "transpose"; }

    static BuildPlan planFor(const Profile& profile)
    {
        return planLessonBuild(lessonId(), resolveProfile(profile, thisMachine()), thisMachine());
    }

    static Build build(const BuildPlan& plan, bool cancels = false)
    {
        CachedBuildJob job(plan);
        if (cancels)
            QTimer::singleShot(300, &job, &Job::cancel);
        job.wait();
        return job.result();
    }

private slots:
    void eachProfileHasItsOwnFolder()
    {
        Profile profile = withToolkit();
        profile.nvcc = "/some/nvcc";
        const BuildPlan release = planFor(profile);
        QCOMPARE(planFor(profile).folder, release.folder);
        profile.type = BuildType::Debug;
        const BuildPlan debug = planFor(profile);
        QVERIFY(debug.folder != release.folder);
        QVERIFY(debug.compiles.size() > 4);
        for (const Command& compile : debug.compiles) {
            QVERIFY(compile.arguments.contains("-G"));
            QCOMPARE(compile.toShell().contains(" -O3 -Xcompiler=-O3"), compile.arguments.last().endsWith(".cpp.o"));
        }
    }

    void theProfileIsWhatRunsAndIsBuiltOnce()
    {
        REQUIRE_TOOLKIT();
        const ScopedVariable leaked("NVCC_PREPEND_FLAGS", "--no-such-flag");
        RunRequest request = requestFor(builtInLessonsProgram(), lessonId(), "257");
        request.profile = withToolkit();
        request.profile.type = BuildType::Debug;
        request.profile.standard = CppStandard::Cpp20;
        request.profile.relocatableDeviceCode = true;
        request.profile.runtime = RuntimeLinkage::Shared;
        const Run run = runJob(request);
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QVERIFY(run.program.deviceDebug);
        QCOMPARE(run.program.cudaVersion, thisMachine().toolkits[0].version);
        QCOMPARE(run.program.flags, nvccFlags(run.profile));
        QVERIFY(build(planFor(request.profile)).cached);
    }

    void realErrorsAreExplained_data()
    {
        QTest::addColumn<QString>("targets");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("id");
        QTest::newRow("too old") << "30"
                                 << ""
                                 << "arch-dropped-by-toolkit";
        QTest::newRow("too new") << "990"
                                 << ""
                                 << "arch-too-new-for-toolkit";
        QTest::newRow("flag for g++") << ""
                                      << "-Wall"
                                      << "host-flag-given-to-nvcc";
        QTest::newRow("stray word") << ""
                                    << "oops"
                                    << "stray-nvcc-argument";
        QTest::newRow("no compiler") << ""
                                     << "-ccbin /no/such/g++"
                                     << "host-compiler-missing";
        QTest::newRow("not the set-up") << ""
                                        << "-include no-such-header.h"
                                        << "build-failed";
    }

    void realErrorsAreExplained()
    {
        REQUIRE_TOOLKIT();
        QFETCH(QString, targets);
        QFETCH(QString, flags);
        QFETCH(QString, id);
        Profile profile = withToolkit();
        profile.targets = parseTargets(targets);
        profile.extraFlags = splitWords(flags);
        const Build failed = build(planFor(profile));
        QVERIFY2(idsOf(failed.findings) == QStringList{id}, qPrintable(failed.output));
        VERIFY_CONTAINS(failed.output, failed.findings[0].evidence);
        QVERIFY(failed.program.isEmpty());
        QCOMPARE(childProcesses(), QStringList());
    }

    void aCancelledBuildIsNotCached()
    {
        REQUIRE_LINUX("sleep");
        BuildPlan plan = planFor({});
        plan.compiles = {{"sleep", {"60"}}, {"sleep", {"60"}}, {"sleep", {"60"}}};
        QCOMPARE(outcomeOf(build(plan, true).findings), Outcome::Cancelled);
        QCOMPARE(childProcesses(), QStringList());
        QVERIFY(!BuildFolder(plan).isComplete());
    }

    void aBuildWaitsForAnotherCopy()
    {
        REQUIRE_LINUX("touch");
        BuildPlan plan = planFor({});
        plan.compiles = {{"true"}};
        plan.link = {"touch", {plan.program}};
        auto other = std::make_unique<BuildFolder>(plan);
        QVERIFY(other->tryLock());
        QTimer::singleShot(500, this, [&other] { other.reset(); });
        QCOMPARE(build(plan).program, plan.program);
        QVERIFY(!other);
    }
};

WARPDESK_TEST(BuildTest)
#include "build_test.moc"
