#include "core/trace/kernel_names.h"
#include "core/trace/launch_shape.h"
#include "core/trace/trace_words.h"
#include "tests/support/traces.h"

using namespace warpdesk;
using namespace warpdesk::test;

class BottleneckTest : public QObject {
    Q_OBJECT

    // Without start-up, which any short program shows.
    static QStringList faultsIn(const Trace& trace)
    {
        QStringList ids;
        for (const Bottleneck& bottleneck : studyTrace(trace).bottlenecks)
            ids << bottleneck.finding.id.toString();
        ids.removeAll("start-up-dominates");
        return ids;
    }

    static Activity startedBy(int call, qint64 bytes = 0, int buffer = 0)
    {
        return {.span = {}, .bytes = bytes, .cause = call, .detail = buffer};
    }

    static Trace oneKernel(const Operation& kernel, int blocks)
    {
        MadeUpTrace trace;
        trace.work(kernel, 0, 1000, {.span = {}, .gridX = blocks});
        return trace.finish();
    }

private slots:
    void eachProgramShowsItsFindingAndItsTwinDoesNot_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : bottleneckPrograms())
            QTest::newRow(qPrintable(name)) << name;
    }

    void eachProgramShowsItsFindingAndItsTwinDoesNot()
    {
        QFETCH(QString, name);
        const TraceStudy faulty = studyTrace(loadTrace(recordedTwin(name, false)));
        const TraceStudy mended = studyTrace(loadTrace(recordedTwin(name, true)));
        if (name == "start-up-dominates") {
            QCOMPARE(faulty.bottlenecks.value(0).finding.id.toString(), name);
            QVERIFY(mended.bottlenecks.isEmpty());
        } else {
            QVERIFY2(faultsIn(faulty.trace).contains(name), qPrintable(studyAsText(faulty)));
            QCOMPARE(faultsIn(mended.trace), QStringList());
        }
        for (const Bottleneck& bottleneck : faulty.bottlenecks) {
            const Advice advice = adviceFor(bottleneck.finding);
            QVERIFY(!advice.why.isEmpty() && !advice.remedy.isEmpty());
            QVERIFY(bottleneck.saving.value_or(Nanoseconds(1)) >= Nanoseconds());
            QVERIFY(bottleneck.saving.value_or(Nanoseconds()) <= faulty.trace.length);
        }
        const auto savingOf = [](const Bottleneck& each) { return each.saving.value_or(Nanoseconds::max()); };
        QVERIFY(std::ranges::is_sorted(faulty.bottlenecks, std::greater(), savingOf));
    }

    void theStreamsLessonImprovesStepByStep()
    {
        const QList<TraceStudy> steps = studyEachStep(loadTrace(recordedTracePath("streams")));
        QCOMPARE(steps.size(), 4);
        QCOMPARE(faultsIn(steps[0].trace), QStringList{"pageable-copies"});
        for (const TraceStudy& step : steps.mid(1))
            QVERIFY2(step.bottlenecks.isEmpty(), qPrintable(studyAsText(step)));
        QVERIFY(steps[1].trace.length < steps[0].trace.length && steps[2].trace.length < steps[1].trace.length);
        QVERIFY(std::ranges::any_of(steps[3].trace.activities,
            [&](const Activity& each) { return steps[3].trace.operationOf(each).isInGraph; }));
    }

    void eachMomentCountsOnce()
    {
        MadeUpTrace made;
        made.range("everything", 0, 1000);
        made.call("cuInit", 0, 100);
        const int call = made.call("cudaMemcpy", 150, 750); // it waits for the kernels, and then copies
        made.work(MadeUpTrace::kernel("a"), 140, 30);
        made.work(MadeUpTrace::kernel("b"), 150, 30, {}, 1);
        made.work(MadeUpTrace::copy(CopyDirection::ToHost, HostMemory::Pageable), 200, 650, startedBy(call, 1 << 20));
        const TraceStudy study = studyTrace(made.finish(1000));
        using std::chrono::microseconds;
        QCOMPARE(study.spent[TimeUse::Kernels], microseconds(40));
        QCOMPARE(study.spent[TimeUse::StartUp], microseconds(100));
        QCOMPARE(study.spent[TimeUse::PageableCopies], microseconds(720));
        QCOMPARE(study.spent[TimeUse::HostCode], microseconds(140));
        QCOMPARE(headlineOf(study), "The GPU computed for 4% of 1 ms; 72% went on pageable copies.");
    }

    void anErrorIsIgnoredOnlyIfTheProgramNeverAsked_data()
    {
        QTest::addColumn<QStringList>("calls"); // each may end in its error code
        QTest::addColumn<bool>("hasFailed");
        QTest::addColumn<bool>("isIgnored");
        QTest::newRow("launch") << QStringList{"cudaLaunchKernel 9", "cudaMemcpy"} << false << true;
        QTest::newRow("wrong at the end") << QStringList{"cudaLaunchKernel 9", "cudaMemcpy"} << true << true;
        QTest::newRow("last wait") << QStringList{"cudaDeviceSynchronize 700"} << false << true;
        QTest::newRow("checked") << QStringList{"cudaLaunchKernel 9", "cudaGetLastError 9"} << false << false;
        QTest::newRow("printed") << QStringList{"cudaMemcpy 1", "cudaGetErrorString"} << false << false;
        QTest::newRow("gave up") << QStringList{"cudaMalloc 2"} << true << false;
        QTest::newRow("asked for less") << QStringList{"cudaMalloc 2", "cudaMalloc", "cudaMemcpy"} << false << false;
        QTest::newRow("polled") << QStringList{"cudaStreamQuery 600", "cudaMemcpy"} << false << false;
        QTest::newRow("probed") << QStringList{"cuDeviceGetAttribute 1", "cudaMemcpy"} << false << false;
    }

    void anErrorIsIgnoredOnlyIfTheProgramNeverAsked()
    {
        QFETCH(QStringList, calls);
        QFETCH(bool, hasFailed);
        QFETCH(bool, isIgnored);
        MadeUpTrace made;
        for (int time = 0; const QString& call : calls)
            made.call(call.section(' ', 0, 0), time += 2, 1, call.section(' ', 1).toInt());
        Trace trace = made.finish();
        trace.outcome = hasFailed ? Outcome::Failed : Outcome::Completed;
        QCOMPARE(faultsIn(trace).filter("error-ignored").size(), isIgnored ? 1 : 0);
    }

    void eachKindOfIgnoredErrorIsCounted()
    {
        MadeUpTrace made;
        for (int time = 0; const int error : {9, 0, 9, 9})
            made.call("cudaLaunchKernel", time += 2, 1, error);
        made.call("cudaMemcpy", 20, 1, 1);
        made.call("cudaDeviceSynchronize", 22, 1, 700);
        made.call("cudaFree", 24, 1, 700); // as every call does from then on
        const QList<Bottleneck> found = studyTrace(made.finish()).bottlenecks;
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].finding.id, FindingId::LaunchErrorIgnored);
        QCOMPARE(found[0].finding.arguments.last(), "3");
        QCOMPARE(found[1].finding.arguments, (QStringList{"cudaMemcpy", "cudaErrorInvalidValue (1)", "1"}));
    }

    void aSingleStartComesLastAndTheHeadlineLooksPastIt()
    {
        MadeUpTrace made;
        made.call(createContextName, 0, 9000);
        made.work(MadeUpTrace::kernel("k"), 9000, 800, {.span = {}, .gridX = 1});
        const TraceStudy study = studyTrace(made.finish(10'000));
        QCOMPARE(study.bottlenecks.size(), 2);
        QCOMPARE(study.bottlenecks.last().finding.id, FindingId::StartUpDominates);
        QCOMPARE(headlineOf(study),
            "The GPU computed for 8% of 10 ms; 90% went on starting CUDA. Of the other 1 ms, 80% went on kernels.");
    }

    void aCopyIsNotChargedForTheKernelsThatItWaitsFor()
    {
        MadeUpTrace made; // a solver that reads its residual every 100 steps
        for (int check = 0; check < 60; ++check) {
            const double time = 1200.0 * check;
            for (int step = 0; step < 100; ++step)
                made.work(MadeUpTrace::kernel("k"), time + 11.8 * step, 10.5);
            made.work(MadeUpTrace::copy(CopyDirection::ToHost, HostMemory::Pageable), time + 1182, 2,
                startedBy(made.call("cudaMemcpy", time + 400, 790), 4));
        }
        const TraceStudy study = studyTrace(made.finish());
        QVERIFY(study.bottlenecks.isEmpty());
        QCOMPARE(study.spent[TimeUse::PageableCopies], 60 * Nanoseconds(11'300));
    }

    void theTimelineOpensOnTheRealWork()
    {
        MadeUpTrace made;
        made.work(MadeUpTrace::kernel("clear"), 0, 5);
        made.work(MadeUpTrace::kernel("k"), 90'000, 1000);
        const TimeSpan busy = studyTrace(made.finish()).busySpan;
        QVERIFY(busy.start > std::chrono::microseconds(89'000) && busy.end == std::chrono::microseconds(91'000));
    }

    void aWaitThatServesTheHostIsNotNeedless_data()
    {
        QTest::addColumn<QString>("between");
        QTest::addColumn<double>("pause");
        QTest::addColumn<bool>("isNeedless");
        QTest::newRow("nothing") << "cudaEventRecord" << 1.0 << true;
        QTest::newRow("a timer") << "cudaEventElapsedTime" << 1.0 << false;
        QTest::newRow("a copy") << "cudaMemcpy" << 1.0 << false;
        QTest::newRow("a managed flag") << "migration" << 1.0 << false;
        QTest::newRow("work of its own") << "cudaEventRecord" << 500.0 << false;
    }

    void aWaitThatServesTheHostIsNotNeedless()
    {
        QFETCH(QString, between);
        QFETCH(double, pause);
        QFETCH(bool, isNeedless);
        MadeUpTrace made;
        for (int step = 0; step < 50; ++step) {
            const double time = step * (45 + pause);
            made.work(MadeUpTrace::kernel("k"), time + 8, 30, startedBy(made.call("cudaLaunchKernel", time, 4)));
            made.call("cudaDeviceSynchronize", time + 4, 38);
            if (between == "migration")
                made.work(
                    {.kind = ActivityKind::Migration, .name = {}, .direction = CopyDirection::ToHost}, time + 43, 1);
            else
                made.call(between, time + 43, 1);
        }
        QCOMPARE(faultsIn(made.finish()).contains("needless-waits"), isNeedless);
    }

    void aPipelineMayReuseItsBuffers()
    {
        MadeUpTrace made;
        for (int chunk = 0; chunk < 40; ++chunk) {
            const double time = 100.0 * chunk;
            const quint32 stream = 1 + chunk % 3;
            const Activity buffer = startedBy(Activity::none, 1 << 22, static_cast<int>(stream));
            made.work(MadeUpTrace::copy(CopyDirection::ToDevice, HostMemory::Pinned), time, 99, buffer, stream);
            made.work(MadeUpTrace::kernel("k"), time + 100, 99, {}, stream);
            made.work(MadeUpTrace::copy(CopyDirection::ToHost, HostMemory::Pinned), time + 200, 99, buffer, stream);
        }
        QCOMPARE(faultsIn(made.finish()), QStringList());
    }

    void streamsAreBlamedOnlyIfTheyCouldOverlap()
    {
        const auto inTurns = [](int blocks, bool hasGpuEach) {
            MadeUpTrace made;
            for (int turn = 0; turn < 2; ++turn)
                made.work(MadeUpTrace::kernel("k"), 1000.0 * turn, 999, {.span = {}, .gridX = blocks}, 1 + turn,
                    hasGpuEach ? turn : 0);
            return faultsIn(made.finish()).contains("streams-never-overlap");
        };
        QVERIFY(inTurns(8, false));
        QVERIFY(!inTurns(10'000, false));
        QVERIFY(!inTurns(8, true));
    }

    void kernelsInTheDefaultStreamAreSeenThoughTheCopiesOverlap()
    {
        MadeUpTrace made;
        for (quint32 chunk = 0; chunk < 4; ++chunk) {
            made.work(
                MadeUpTrace::copy(CopyDirection::ToDevice, HostMemory::Pinned), 1000.0 * chunk, 500, {}, 1 + chunk);
            made.work(MadeUpTrace::kernel("k"), 1000.0 * chunk + 500, 500);
            made.work(MadeUpTrace::copy(CopyDirection::ToHost, HostMemory::Pinned), 1000.0 * chunk + 1000, 500, {},
                1 + chunk);
        }
        QCOMPARE(faultsIn(made.finish()), QStringList{"streams-never-overlap"});
    }

    void onlyTheUsersOwnKernelsAreJudgedByTheirShape()
    {
        QCOMPARE(
            faultsIn(oneKernel(MadeUpTrace::kernel("mine", 100), 8)), (QStringList{"grid-too-small", "partial-warps"}));
        for (const char* symbol :
            {"sm90_xmma_gemm_f32f32", "nvjet_tst_128x64", "_ZN2at6native13reduce_kernelILi512EEEvv",
                "_ZN3cub16CUB_200500_SM_90021DeviceReduceSingleTileEv", "_ZN7cutlass7Kernel2Ev", "triton_poi_fused_0"})
            QCOMPARE(faultsIn(oneKernel(MadeUpTrace::kernel(symbol, 100, 255), 8)), QStringList());

        MadeUpTrace made; // the last step of a reduction
        made.work(MadeUpTrace::kernel("sum"), 0, 5000);
        made.work(MadeUpTrace::kernel("finish", 1), 5001, 60, {.span = {}, .gridX = 1});
        QCOMPARE(faultsIn(made.finish()), QStringList());
    }

    void occupancyFollowsTheHardwaresUnits_data()
    {
        QTest::addColumn<int>("threads");
        QTest::addColumn<int>("registers");
        QTest::addColumn<int>("shared");
        QTest::addColumn<int>("blocks");
        QTest::addColumn<ResidencyLimit>("limit");
        QTest::newRow("warps") << 256 << 32 << 0 << 8 << ResidencyLimit::Warps;
        QTest::newRow("blocks") << 32 << 32 << 0 << 32 << ResidencyLimit::Blocks;
        QTest::newRow("registers, in eights") << 256 << 33 << 0 << 6 << ResidencyLimit::Registers;
        QTest::newRow("registers, in quarters") << 32 << 136 << 0 << 12 << ResidencyLimit::Registers;
        QTest::newRow("shared, with its reserve") << 64 << 32 << (19 << 10) << 11 << ResidencyLimit::SharedMemory;
    }

    void occupancyFollowsTheHardwaresUnits()
    {
        QFETCH(int, threads);
        QFETCH(int, registers);
        QFETCH(int, shared);
        const Residence residence
            = residenceOf(MadeUpTrace::kernel("k", threads, registers, shared), MadeUpTrace().finish().gpus.first())
                  .value();
        QTEST(residence.blocks, "blocks");
        QTEST(residence.limit, "limit");
    }

    void kernelsGetShortNames()
    {
        REQUIRE_LINUX("the names of g++");
        QCOMPARE(shortKernelName("_Z6smoothPfii"), "smooth");
        QCOMPARE(shortKernelName("_ZN4demo5scaleILi4EEEvPf"), "demo::scale<4>");
        QCOMPARE(shortKernelName("_ZN12_GLOBAL__N_14fillEPFviE"), "fill");
        QCOMPARE(shortKernelName("_Z1kISt6vectorISt4pairIffESaIS2_EEEvT_"), "k<…>");
        QCOMPARE(shortKernelName("add_kernel"), "add_kernel");
        QCOMPARE(definedNameOf("demo::scale<a::b>"), "scale");
    }
};

WARPDESK_TEST(BottleneckTest)
#include "bottleneck_test.moc"
