#include "core/base/files.h"
#include "core/tune/trial_runner.h"
#include "core/tune/tune_job.h"
#include "core/tune/winner.h"
#include "core/work/program_source.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

// Whole searches, with real compilers.
class TunerTest : public QObject {
    Q_OBJECT

    // Each value of FAULT but 0 breaks the kernel in its own way. With a GPU, a larger WORK makes it slower.
    // The reference stalls at a small size, as on a busy machine, which must not cost the larger sizes their check.
    static constexpr const char* code = R"(#include "harness/gpu/comparison.cuh"
#include <thread>
#define FAULT 0
constexpr int WORK = 0;
static_assert(FAULT != 1, "no such thing");
#if FAULT == 7
int onHost() { return 0; }
__global__ void callHost(int* to) { *to = onHost(); }
#endif
__global__ void reverse(const int* from, int* to, int count, int zero)
{
    __shared__ int tile[32];
    const int first = blockIdx.x * 32, last = min(31, count - 1 - first), x = threadIdx.x;
    if (x <= last)
        tile[x] = from[first + x];
    if (FAULT != 4)
        __syncthreads();
    while (FAULT == 5 && *(volatile const int*)from >= zero) { }
    for (int i = 0; i < WORK; ++i)
        zero = zero * zero;
    if (x <= last)
        to[first + x] = tile[last - x] + zero + (FAULT == 3 && count % 32 != 0) + (FAULT == 6 && count == 4096);
}
static void compare(bench::Comparison& comparison)
{
    const int count = comparison.size();
    auto& from = comparison.input<int>(count);
    auto& to = comparison.output<int>(count);
    const unsigned block = comparison.blockSize(32);
    comparison.kernel("reverse", reverse, {bench::blocksFor(count, 32), FAULT == 2 ? 4096 : block}, from, to, count, 0);
    comparison.run(count, [&](std::size_t begin, std::size_t end) {
        if (count == 128 && begin == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        for (int i = begin; i < int(end); ++i)
            to.host()[i] = from.host()[i / 32 * 32 + std::min(31, count - 1 - i / 32 * 32) - i % 32];
    });
}
static const bench::Registration registration([] { return bench::comparisonLesson("t", compare, {45, 128, 4096, 1 << 22}); });
)";

    QTemporaryDir m_parent;
    QString m_folder;

    [[nodiscard]] TuneRequest requestToTune(const QStringList& defines, const QString& blocks, bool onGpu) const
    {
        TuneRequest request{{openProject(m_folder), Task::Run, onGpu ? BuildType::Release : BuildType::EmuChecked,
                                Profiles(), thisMachine(), onGpu ? std::optional(0) : std::nullopt},
            {parseSearchSpace(defines, blocks)}};
        request.options.timeout = std::chrono::seconds(4);
        return request;
    }

    static Tuning search(const TuneRequest& request)
    {
        TuneJob job(request);
        job.wait();
        return job.result();
    }

    static QStringList verdictsOf(const Tuning& tuning)
    {
        QStringList names;
        for (const TuningTrial& trial : tuning.trials)
            names << nameOf(trial.verdict);
        return names;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_EMULATOR_COMPILER();
        m_folder = makeProject(m_parent, "tuned", {"--template", "benchmark", "--system", "make"});
        QVERIFY(QFile::remove(m_folder + "/cpu.cpp"));
    }

    void init() { writeFile(m_folder + "/kernel.cu", code); }

    void withNoGpuEachSettingStillGetsItsVerdict()
    {
        const Tuning tuning = search(requestToTune({"FAULT=0,1,2,3,4,5,6"}, {}, false));
        QCOMPARE(verdictsOf(tuning),
            (QStringList{"correct", "build-failed", "launch-failed", "wrong", "wrong", "hung", "wrong"}));
        QCOMPARE(tuning.outcome, Outcome::Completed);
        VERIFY_CONTAINS(tuning.trials[1].cause->evidence, "no such thing");
        QCOMPARE(tuning.trials[4].cause->id.toString(), "emu-shared-race");
        QVERIFY(!tuning.best && !tuning.trials[0].timing);
        QCOMPARE(readFile(m_folder + "/kernel.cu"), code);
        VERIFY_CONTAINS(
            errorOf([&] { return applyWinner(openProject(m_folder), tuning, thisMachine()); }), "nothing to write");
    }

    void withNoGpuNvccIsStillAsked()
    {
        REQUIRE_TOOLKIT();
        const Tuning tuning = search(requestToTune({"FAULT=7"}, {}, false));
        QCOMPARE(verdictsOf(tuning), QStringList{"build-failed"});
        VERIFY_CONTAINS(tuning.trials[0].cause->evidence, "calling a __host__ function");
    }

    void aSearchGoesOnWhereItStopped()
    {
        QStringList blocks;
        for (int i = 0; i <= 2 * QThread::idealThreadCount(); ++i) // one more than a batch
            blocks << QString::number(32 + i);
        TuneRequest request = requestToTune({}, blocks.join(','), false);
        request.tuning.budget = {};
        const Tuning first = search(request);
        QCOMPARE(first.trials.size(), blocks.size() - 1);
        QVERIFY(hasFinding(first.findings, FindingId::TuneBudgetSpent));
        const Tuning second = search(request);
        QCOMPARE(verdictsOf(second), QStringList(blocks.size(), "correct"));
        QVERIFY(hasFinding(second.findings, FindingId::TuneResumed));
    }

    // The emulator stands in for a GPU here. A search never times on it.
    void aBatchIsTimedFromTheBuildsThatWereMadeAhead()
    {
        TuneRequest asked = requestToTune({"FAULT=0,3,1,9,10"}, {}, false);
        asked.type = BuildType::EmuRelease;
        asked.tuning.size = "4096";
        asked.options.timeout.reset();
        const ProgramSource source = prepareProgram(asked);
        Tuning tuning = TuneJob::initialResult(asked);
        tuning.conditions.profile = source.profile;
        tuning.sources = sourceStateOf(asked.project);
        const SearchRequest request{asked, source.resolved, tuning, {}, {}};
        TrialRunner runner(request, tuning);
        QVERIFY(runner.prepare([first = QList<qint64>{0, 1}]() mutable { return std::exchange(first, {}); }).isEmpty());
        const auto record = [&](const TuningTrial& trial) { tuning.trials << trial; };
        runner.time({0, 1}, 1, {2, 3, 4}, record);
        QCOMPARE(verdictsOf(tuning).join(' '), "correct wrong");
        runner.time({2, 3, 4}, 2, {}, record);
        QCOMPARE(verdictsOf(tuning).join(' '), "correct wrong build-failed correct correct");
        QVERIFY(tuning.trials.last().timing);
    }

    void theWinnerIsWrittenUnlessTheCodeHasChanged()
    {
        const Project project = openProject(m_folder);
        replaceIn(m_folder + "/kernel.cu", "constexpr int WORK = 0;\n", "");
        const QByteArray before = readFile(m_folder + "/kernel.cu");
        Tuning tuning;
        tuning.space = parseSearchSpace({"FAULT=9", "WORK=1,2"}, "64");
        tuning.best = 1;
        tuning.sources = sourceStateOf(project);
        QCOMPARE(
            applyWinner(project, tuning, thisMachine()), (QStringList{"kernel.cu", "settings.mk", "warpdesk.json"}));
        QCOMPARE(readFile(m_folder + "/kernel.cu"),
            QByteArray(before).replace("FAULT 0", "FAULT 9").replace("blockSize(32)", "blockSize(64)"));
        QCOMPARE(openProject(m_folder).manifest->asked.emulator.extraFlags, QStringList{"-DWORK=2"});
        VERIFY_CONTAINS(errorOf([&] { return applyWinner(project, tuning, thisMachine()); }), "has changed");
    }

    void onAGpuOnlyACorrectSettingCanWin()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        const Tuning tuning = search(requestToTune({"FAULT=1,2,3,5,0", "WORK=2000,0"}, {}, true));
        QCOMPARE(verdictsOf(tuning).join(' '),
            "build-failed build-failed launch-failed launch-failed wrong wrong hung hung correct correct");
        QCOMPARE(tuning.best, 9);
        QVERIFY(tuning.trials[9].wasRetimed && tuning.ties.isEmpty());
        QVERIFY(tuning.trials[9].resources->registers > 0);
        QCOMPARE(tuning.checks->emulator, Coverage::Whole);
    }

    // A warp keeps in step on a GPU, so its results are right without the barrier.
    void aRaceThatIsRightByLuckDoesNotWin()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        const Tuning tuning = search(requestToTune({"FAULT=4", "WORK=0"}, {}, true));
        QCOMPARE(verdictsOf(tuning), QStringList{"wrong"});
        QVERIFY(!tuning.best);
        QCOMPARE(tuning.outcome, Outcome::Failed);
    }
};

WARPDESK_TEST(TunerTest)
#include "tuner_test.moc"
