// A block is recorded on the emulator, and stepped through.

#include "core/base/files.h"
#include "core/replay/replay_words.h"
#include "core/workspace/replays.h"
#include "tests/support/replay_source.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class ReplayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("kernels.cu");
    mutable EarlierBuild m_build;

    [[nodiscard]] std::unique_ptr<ReplayJob> ranJob(const ReplayChoice& choice, const QString& mistake = {}) const
    {
        Wishes wishes;
        wishes.input.arguments = mistake;
        ReplayRequest request = replayRequest({thisMachine()}, wishes, openProject(m_file), choice);
        request.builds = {m_build};
        auto job = std::make_unique<ReplayJob>(request);
        job->wait();
        m_build = job->result().build;
        return job;
    }

    [[nodiscard]] ReplayStudy studyOf(const ReplayChoice& choice, const QString& mistake = {}) const
    {
        const auto job = ranJob(choice, mistake);
        if (!job->result().replay)
            qFatal("%s", qPrintable(findingsAsText(job->findings())));
        return ReplayStudy(*job->result().replay);
    }

    // As after compute-sanitizer has found it, which names no block.
    [[nodiscard]] ReplayStudy studyOfMistake(const QString& mistake) const
    {
        ReplayChoice choice;
        choice.problem = makeFinding(FindingId::SanitizerRacecheck);
        return studyOf(choice, mistake);
    }

    static int stepAt(const ReplayStudy& study, const QByteArray& comment, int warp = 0)
    {
        const QList<ReplayStep>& steps = study.replay().steps;
        const auto isThere
            = [&](const ReplayStep& step) { return step.line == replayLine(comment) && step.warp == warp; };
        return static_cast<int>(std::ranges::find_if(steps, isThere) - steps.begin());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_EMULATOR_COMPILER();
        writeFile(m_file, replaySource);
    }

    void lanesPartAtABranchAndMeetAgain()
    {
        const ReplayStudy study = studyOf({"fill", 2, {1}});
        const auto lanesAt = [&](const char* comment, int warp) {
            return study.replay().steps.value(stepAt(study, comment, warp)).lanes;
        };
        QCOMPARE(lanesAt("some", 0), 0x11111111U);
        QCOMPARE(lanesAt("twice", 0), 0x11111111U);
        QCOMPARE(lanesAt("twice", 1), 0x1111U); // the block has 48 threads
        QCOMPARE(lanesAt("store", 0), (1U << (70 - 48)) - 1);
        QCOMPARE(lanesAt("store", 1), 0U);
        VERIFY_CONTAINS(describeCell(study, 0, 52, study.lastStep()), "data[52] = 104\nWritten earlier by thread 4");
    }

    void aRequestHasItsSectorsOrItsBanks()
    {
        const ReplayStudy study = studyOf({"transpose", 1, {1, 2}});
        const Replay& replay = study.replay();
        const int step = stepAt(study, "columns", 3);
        const QList<WarpRequest> requests = replay.steps.value(step).requests;
        QCOMPARE(requests.size(), 2);
        QCOMPARE(describeRequest(requests[0], replay), "Reads tile: 32 passes over the banks, where 1 would do");
        QCOMPARE(spreadOf(requests[0], replay.arrays[requests[0].array]).value(3), 32);
        QCOMPARE(describeRequest(requests[1], replay), "Writes out: 4 sectors");
        QCOMPARE(spreadOf(requests[1], replay.arrays[requests[1].array]), QList<int>(4, 32));
        QCOMPARE(study.cellsOf(requests[0].array).rows().size(), 32);
        VERIFY_CONTAINS(describeCell(study, requests[0].array, 5 * 32 + 3, step),
            QString("tile[5][3] = %1\nRead now by thread (5,3)").arg((64 + 5) * 128 + 32 + 3));
        QVERIFY(!replay.problem && !replay.isCutShort);
    }

    void stepsGoByLineByWarpAndByBarrier()
    {
        const ReplayStudy study = studyOf({"transpose"});
        const int barrier = study.stepFrom(0, Stride::Barrier, 1);
        for (const WarpState& warp : study.warpsAt(barrier))
            QCOMPARE(warp.waiting, ~0U);
        QCOMPARE(study.replay().steps[study.stepFrom(barrier, Stride::Line, 1)].phase, 1);
        QCOMPARE(study.stepFrom(barrier, Stride::Barrier, 1), study.lastStep());
        QCOMPARE(study.stepFrom(study.lastStep(), Stride::Barrier, -1), barrier);
        QCOMPARE(study.stepFrom(barrier, Stride::Barrier, -1), 0);
        QCOMPARE(study.stepFrom(0, Stride::Line, -1), 0);
        QCOMPARE(study.stepFrom(stepAt(study, "rows", 4), Stride::Warp, 1), stepAt(study, "rows", 5));
        QCOMPARE(study.stepFrom(stepAt(study, "rows", 4), Stride::Warp, -1), stepAt(study, "rows", 3));
        QCOMPARE(study.warpsAt(study.lastStep()).first().ended, ~0U);
    }

    void arraysThatTheCompilerCannotNameAreNamedFromTheSource()
    {
        const ReplayStudy study = studyOf({"spin"});
        VERIFY_CONTAINS(describeCell(study, 0, 2, stepAt(study, "turn")), "part[2] = 1.5");
        VERIFY_CONTAINS(describeCell(study, 1, 2, study.lastStep()), "task.sums[2] = 3.5");
    }

    void aLongBlockIsCutShortAndSaysSo()
    {
        const ReplayStudy study = studyOf({"spin", 2});
        VERIFY_CONTAINS(stepAsText(study, 0), "cut short");
        QCOMPARE(study.warpsAt(study.lastStep()).first().ended, 0U);
        QCOMPARE(study.replay().steps.last().lanes, ~0U);
    }

    void aMissingBarrierShowsAReadBeforeItsWrite()
    {
        const ReplayStudy study = studyOfMistake("race");
        QCOMPARE(study.openingStep(), stepAt(study, "columns"));
        QCOMPARE(describeProblem(study),
            QString("A (thread (1,0), in warp 0) reads tile[1][0] on line %1, but B (thread (0,1), in warp 1) has not "
                    "written it yet: it does that on line %2. No barrier lies between the two, so nothing makes A wait "
                    "for B.")
                .arg(replayLine("columns"))
                .arg(replayLine("rows")));
        VERIFY_CONTAINS(describeStep(study, study.openingStep()), "31 cells that other warps have not written yet");
        QCOMPARE(study.replay().steps.last().warp, 31);
    }

    void aRaceAcrossASkippedBarrierNamesIt()
    {
        const QString words = describeProblem(studyOfMistake("half"));
        VERIFY_CONTAINS(words, QString("the barrier on line %1").arg(replayLine("half")));
        VERIFY_CONTAINS(words, "skip");
    }

    void oneThreadIsSingular()
    {
        QVERIFY(titleOfStep(studyOf({"overrun"}, "alone").replay(), 0).endsWith("with 1 thread"));
    }

    void eachMistakeOpensAtItsMoment_data()
    {
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<QByteArray>("comment");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* mistake, const char* comment, const QString& words) {
            QTest::newRow(mistake) << QString(mistake) << QByteArray(comment) << words;
        };
        add("bounds", "store", "writes data[16384] on line 13, which is outside the array");
        add("index", "index", "index 40");
        add("blocks", "next", "A (thread 63 of block 0, in warp 1) reads data[64]");
        add("diverge", "high", QString("B (thread 0, in warp 0) has gone on to line %1").arg(replayLine("low")));
        add("skip", "skipped", QString("has gone on to line %1").arg(replayLine("past")));
    }

    void eachMistakeOpensAtItsMoment()
    {
        QFETCH(QString, mistake);
        QFETCH(QByteArray, comment);
        QFETCH(QString, words);
        const ReplayStudy study = studyOfMistake(mistake);
        VERIFY_CONTAINS(describeProblem(study), words);
        QCOMPARE(study.replay().steps[study.openingStep()].line, replayLine(comment));
    }

    void aFileIsCompiledAgainOnlyOnceItHasChanged()
    {
        const auto builtAt = [this] { return QFileInfo(ranJob({})->result().build.program).lastModified(); };
        const QDateTime first = builtAt();
        QCOMPARE(builtAt(), first);
        writeFile(m_file, replaySource + '\n');
        QVERIFY(builtAt() > first);
    }

    void whatCannotBeReplayedSaysWhy()
    {
        VERIFY_CONTAINS(findingsAsText(ranJob({"fill", 3})->findings()), "fill (2), transpose (1), spin (2)");
        ReplayChoice mended;
        mended.problem = studyOfMistake("race").replay().problem;
        QCOMPARE(idsOf(ranJob(mended)->findings()), QStringList{"replay-problem-not-found"});
        VERIFY_CONTAINS(errorOf([] { return readRecording(R"({"kernel": "k"})", {}); }), "launch");
    }

    void theCommandReplaysAFileAndALesson()
    {
        const QString picture = m_folder.filePath("race.png");
        const CommandResult race = callWarpdesk({"replay", m_file, "--problem", "--plot", picture, "--", "race"}, {});
        VERIFY_CONTAINS(race.output, "has not written it yet");
        QVERIFY(readFile(picture).startsWith("\x89PNG"));
        QCOMPARE(callWarpdesk({"replay", m_file, "--block", "256"}, {}).exitCode, 2);
        VERIFY_CONTAINS(callWarpdesk({"replay", "transpose", "--list"}, {}).output, "transposePadded");
        const CommandResult lesson = callWarpdesk({"replay", "transpose", "--kernel", "transposePadded", "--json"}, {});
        const auto replay = json::read<Replay>(json::parseObject(lesson.output));
        QCOMPARE(std::ranges::find(replay.arrays, "tile", &ReplayArray::name)->rowBytes, 33 * 4);
        VERIFY_CONTAINS(replay.files.value(0).lines.join('\n'), "tile[32][33]");
    }

    void aBenchmarkIsReplayedAtOneSmallSize()
    {
        const QString project = makeProject(m_folder, "race", {"--template", "benchmark"});
        const CommandResult result
            = callWarpdesk({"replay", project, "--sizes", "500,1000,5000", "--blocks", "100"}, {});
        VERIFY_CONTAINS(result.output + result.messages, "block 0 of 10, with 100 threads");
    }
};

WARPDESK_TEST(ReplayTest)
#include "replay_test.moc"
