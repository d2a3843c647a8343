#include "core/base/files.h"
#include "core/base/locations.h"
#include "harness/cpu_timer.h"
#include "harness/memory.h"
#include "harness/platform.h"
#include "harness/roster.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Small memories, and slow cards that drive a display. What runs kernels uses the GPU if there is one.
class SmallMachinesTest : public QObject {
    Q_OBJECT

    static constexpr double mebibyte = 1 << 20;

    // In MiB, on a node that has 500 GB free and these files.
    static double availableWith(QMap<QString, QByteArray> files)
    {
        const QTemporaryDir root;
        files["proc/meminfo"] = "MemTotal: 528000000 kB\nMemAvailable: 512000000 kB\n";
        files["proc/self/status"] = "Name: lessons\nVmRSS: 10240 kB\n";
        for (const QString& path : files.keys()) {
            makeFolder(QFileInfo(root.filePath(path)).path());
            writeFile(root.filePath(path), files[path]);
        }
        return bench::availableBytesUnder(root.path().toStdString()) / mebibyte;
    }

    static QString programWithKernels()
    {
        return builtInProgramFor(
            builtInLessonsProgram(), thisMachine().gpus.isEmpty() ? BuildType::EmuRelease : BuildType::Release);
    }

    static RunRequest kernelsOf(const QString& lesson, const QString& sizes)
    {
        RunRequest request = thisMachine().gpus.isEmpty() ? emulatedRequestFor(BuildType::EmuRelease, lesson, sizes)
                                                          : requestFor(builtInLessonsProgram(), lesson, sizes);
        request.options.verifyOnly = true;
        request.options.gpuOnly = true;
        return request;
    }

    // The last size that a kernel reaches, where a launch may take half a second.
    static std::uint64_t lastSafeSize(const std::function<double(double)>& secondsAt, int step, bool knowsWork)
    {
        bench::LaunchForecast forecast;
        std::uint64_t last = 0;
        for (std::uint64_t size = 32; size < 1U << 30U; size *= step) {
            const auto n = static_cast<double>(size);
            const bench::LaunchForecast::Load load{size, knowsWork ? n * n * n : 0};
            if (forecast.expected("kernel", load).count() > 0.5)
                break;
            forecast.record("kernel", load, Seconds(60e-6 + secondsAt(n)));
            last = size;
        }
        return last;
    }

    ScopedVariable m_outsideSlurm{"SLURM_JOB_ID", std::nullopt};

private slots:
    void aLimitOnAnyGroupAboveCounts()
    {
        const QString job = "sys/fs/cgroup/memory/slurm/uid_1000/job_7/";
        QCOMPARE(availableWith({{"proc/self/cgroup",
                                    "9:cpu,cpuacct:/\n4:memory:/slurm/uid_1000/job_7/step_0/task_0\n0::/\n"},
                     {job + "step_0/task_0/memory.limit_in_bytes", "9223372036854771712\n"},
                     {job + "memory.limit_in_bytes", "268435456\n"},
                     {job + "memory.stat", "rss 0\ntotal_cache 200000000\ntotal_rss 52428800\ntotal_shmem 6291456\n"}}),
            200.0);
        const QString scope = "sys/fs/cgroup/system.slice/slurmstepd.scope/job_7/";
        QCOMPARE(
            availableWith({{"proc/self/cgroup", "0::/system.slice/slurmstepd.scope/job_7/step_0\n"},
                {scope + "step_0/memory.max", "max\n"}, {scope + "memory.max", "1073741824\n"},
                {scope + "memory.high", "536870912\n"}, {scope + "memory.stat", "anon 12582912\nfile 99999999\n"}}),
            500.0);
        // A container sees its own group as the top one, whatever its path says.
        QCOMPARE(availableWith({{"proc/self/cgroup", "4:memory:/docker/abc\n"},
                     {"sys/fs/cgroup/memory/memory.limit_in_bytes", "1073741824\n"}}),
            1024.0);
        QCOMPARE(availableWith({}), 500'000.0);
    }

    void slurmsOwnVariablesCountInsideAJob()
    {
        const ScopedVariable wholeNode("SLURM_MEM_PER_NODE", "0");
        const ScopedVariable perCore("SLURM_MEM_PER_CPU", "256");
        const ScopedVariable cores("SLURM_CPUS_ON_NODE", "2");
        QCOMPARE(availableWith({}), 500'000.0);
        const ScopedVariable job("SLURM_JOB_ID", "7");
        QCOMPARE(availableWith({}), 502.0);
        const ScopedVariable perNode("SLURM_MEM_PER_NODE", "4096");
        QCOMPARE(availableWith({}), 4086.0);
        const QByteArray limits
            = "Max stack size 8388608 unlimited bytes\nMax resident set 268435456 268435456 bytes\n";
        QCOMPARE(availableWith({{"proc/self/limits", limits}}), 246.0);
    }

    void emptyingTheCachesFitsASmallJob()
    {
        QCOMPARE(bench::evictionBytes(256U << 20U, 1, 240 * mebibyte), 80U << 20U);
        QCOMPARE(bench::evictionBytes(256U << 20U, 1, 64e9), 516U << 20U);
    }

    void aSharedPoolIsCountedOnce()
    {
        // Vector add's largest size takes 4.1 GB on the host and 3.1 GB on the GPU, and the one before a quarter.
        const bench::MemoryRoom orinNano{5e9, 6e9, true};
        QCOMPARE(orinNano.spareOnDevice(4.1e9), 0.9e9);
        const bench::MemoryRoom afterReadingFiles{5e9, 0.2e9, true};
        QCOMPARE(afterReadingFiles.spareOnDevice(1e9), 4e9);
        const bench::MemoryRoom gt1030{12e9, 1.5e9, false};
        QCOMPARE(gt1030.spareOnDevice(4.1e9), 1.35e9);
    }

    void aSmallJobLeavesOutWhatDoesNotFit()
    {
        REQUIRE_LINUX("Slurm's limits");
        const ScopedVariable job("SLURM_JOB_ID", "7");
        const ScopedVariable memory("SLURM_MEM_PER_NODE", "256");
        const Run run = runJob(kernelsOf("vector-add", "1000, 16M"));
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QVERIFY(run.hasFinding(FindingId::HostMemoryShort));
        QCOMPARE(run.points.last().size, 1000);

        const ScopedVariable less("SLURM_MEM_PER_NODE", thisMachine().gpus.isEmpty() ? "128" : "256");
        const CommandOutput speeds = runPatiently({programWithKernels(), {"--lesson", "speed-test", "--verify-only"}});
        QVERIFY2(speeds.result.succeeded() && speeds.text.contains("copies-shortened"), qPrintable(speeds.text));
        // Of its 27 series, a card may lack tensor cores and page faults.
        QVERIFY2(speeds.text.count(R"("verdict":"correct")") >= 25, qPrintable(speeds.text));
    }

    void aSlowCardStopsBeforeItsWatchdog()
    {
        // A GT 1030 at 40 GFLOP/s would take 3.4 s to multiply matrices of side 4096, and 3.4 s for 2048 in Debug.
        for (const bool knowsWork : {true, false}) {
            QCOMPARE(lastSafeSize([](double n) { return 2 * n * n * n / 40e9; }, 2, knowsWork), 2048U);
            QCOMPARE(lastSafeSize([](double n) { return 2 * n * n * n / 5e9; }, 2, knowsWork), 1024U);
        }
        QCOMPARE(lastSafeSize([](double n) { return n * 10e-9; }, 4, false), 1U << 25U);
        QCOMPARE(lastSafeSize([](double n) { return n * 12 / 14e9; }, 4, false), 1U << 29U);
    }

    void theCostOfALaunchIsNotTakenForGrowth()
    {
        bench::LaunchForecast forecast;
        forecast.record("kernel", {100}, Seconds(20e-3));
        forecast.record("kernel", {1000}, Seconds(20.1e-3));
        QCOMPARE(forecast.expected("kernel", {256'000'000}).count(), 0.0);
    }

    void aWaitForABusyCoreIsNotTakenForGrowth()
    {
        const auto goesOnAfter = [](Seconds taken) {
            bench::Lesson lesson;
            lesson.series.push_back({.id = "all", .role = bench::Role::CpuAllThreads});
            const bench::Options options;
            bench::Roster roster(lesson, options);
            roster.recordPass("all", 45, {}, Seconds(10e-6));
            roster.recordPass("all", 128, {}, taken);
            return roster.hasTimeFor("all", 4096, {});
        };
        QVERIFY(goesOnAfter(Seconds(0.02)));
        QVERIFY(!goesOnAfter(Seconds(0.2)));
    }

    void aLeapToALargeSizeIsRehearsed()
    {
        const ScopedVariable watchdog("WARPDESK_WATCHDOG_MS", "4");
        const Run run = runJob(kernelsOf("matmul", thisMachine().gpus.isEmpty() ? "32, 512" : "32, 4096"));
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QVERIFY(run.hasFinding(FindingId::TooSlowForWatchdog));
        QCOMPARE(std::ranges::count(run.points, QString("textbook"), &Point::series), 1);
    }

    void theDemosPictureIsRightInBands()
    {
        const QTemporaryDir folder;
        QFile pictures(folder.filePath("pictures"));
        QVERIFY(pictures.open(QIODevice::WriteOnly) && pictures.resize(32 << 20));
        pictures.close();
        const bool hasGpu = !thisMachine().gpus.isEmpty();
        Command demo{programWithKernels(), {"--lesson", "mandelbrot", "--live", pictures.fileName()}};
        demo.environment = {{"WARPDESK_WATCHDOG_MS", "4"}};
        demo.input = "0 2 " + QByteArray::number(hasGpu ? 1024 : 100) + " 1 2000 0 -0.7 0 2.8\n";
        const CommandOutput output = runPatiently(demo); // which compares its first picture with the CPU's
        QVERIFY2(output.result.succeeded() && output.text.contains("\"frame\""), qPrintable(output.text));
    }
};

WARPDESK_TEST(SmallMachinesTest)
#include "small_machines_test.moc"
