#include "core/base/process.h"
#include "core/project/project_tools.h"
#include "core/results/exports.h"
#include "core/results/history_chart.h"
#include "core/work/project_commit.h"
#include "core/workspace/launch.h"
#include "tests/support/class_runs.h"
#include "tests/support/project_runs.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static Chart chartOf(const QList<Run>& runs)
    {
        QList<RunEntry> entries;
        for (const Run& run : runs)
            entries << entryFor(run);
        return historyChart(makeHistory(entries));
    }

    static QString git(const QString& folder, const QStringList& arguments)
    {
        const CommandOutput output
            = runPatiently({"git", QStringList{"-c", "user.name=a", "-c", "user.email=a@b"} + arguments, folder,
                {{"GIT_COMMITTER_DATE", "2026-03-04T05:06:07+02:00"}}});
        return output.result.succeeded() ? output.text.trimmed() : "failed: " + output.text;
    }

    static QString commitAll(const QString& folder)
    {
        for (const QStringList& arguments : {QStringList{"init", "-q"}, {"add", "-A"}, {"commit", "-qm", "x"}})
            git(folder, arguments);
        return git(folder, {"rev-parse", "HEAD"});
    }

    static QString stateOf(const QString& project)
    {
        const std::optional<Commit> commit = commitOf(openProject(project));
        return !commit ? "none" : commit->hasEdits ? "edited" : "clean";
    }

private slots:
    void runsAreInTheOrderOfTheirCommits()
    {
        Run rerun = onDay(1, projectRun(1));
        rerun.started = rerun.started.addDays(20);
        Run wrong = onDay(3, projectRun(1));
        wrong.points.last().verdict = Verdict::Wrong;
        Run elsewhere = onDay(5, projectRun(9));
        elsewhere.machine.gpus[0].name = "T4";
        const Chart chart = chartOf({onDay(4, projectRun(2), true), wrong, rerun, elsewhere, onDay(6, countedRun(1000)),
            onDay(2, projectRun(1.01))});
        QCOMPARE(chart.table,
            (QList<QStringList>{{"Commit", "naive", "tiled"}, {"1111111", "4 ms", "1 ms"},
                {"2222222", "4 ms", "1.01 ms"}, {"3333333", "a wrong result", "a wrong result"},
                {"4444444*", "4 ms", "2 ms"}}));
        QCOMPARE(chart.sentence, "The latest change came with 4444444*, where tiled became 1.98× slower.");
        VERIFY_CONTAINS(chart.subtitle, "1M elements  ·  NVIDIA H100");
        VERIFY_CONTAINS(chart.footnote, "or for having no result: 2.");
    }

    void theSizeIsOneThatEachKernelReaches()
    {
        Run run = projectRun();
        run.points.removeAt(4); // naive, at the largest
        VERIFY_CONTAINS(chartOf({run, run}).subtitle, "100k elements");
        VERIFY_CONTAINS(chartOf({run, projectRun(), projectRun()}).subtitle, "1M elements");
    }

    void emulatedRunsShowTheirCounts()
    {
        const Chart chart = chartOf({onDay(1, countedRun(8000)), onDay(2, countedRun(1000))});
        QCOMPARE(chart.table.last(), (QStringList{"2222222", "9,000", "1,000"}));
        QCOMPARE(chart.y.label, "Memory transactions");
        QCOMPARE(
            chart.sentence, "The latest change came with 2222222, where the memory transactions of tiled fell 8×.");
        Run uncounted = countedRun(1);
        uncounted.accesses.reset();
        QVERIFY(chartOf({uncounted}).curves.isEmpty());
    }

    void theCommandPrintsPlotsAndExportsIt()
    {
        const QTemporaryDir folder;
        saveRun(folder.filePath("runs/a.json"), onDay(2, projectRun(3), true));
        saveRun(folder.filePath("runs/b.json"), onDay(1, projectRun(1)));
        const QStringList arguments{"compare", "runs", "--view", "history"};
        const CommandResult result
            = callWarpdesk(arguments + QStringList{"--plot", "h.png", "--csv", "h.csv"}, folder.path());
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.output, "1111111   4 ms   1 ms\n2222222*  4 ms   3 ms\n");
        QVERIFY(!QImage(folder.filePath("h.png")).isNull());
        const QString csv = readFile(folder.filePath("h.csv"));
        VERIFY_CONTAINS(csv, ",run,commit,commit_time,has_edits\r\n");
        VERIFY_CONTAINS(csv, ",a," + QString(40, '2') + ",2026-03-02T12:00:00Z,true\r\n");
        const QJsonValue history
            = json::parseObject(callWarpdesk(arguments + QStringList{"--json"}, folder.path()).output).value("history");
        QCOMPARE(history["runs"][1]["values"]["tiled"].toDouble(), 0.003);
    }

    void onlyTheUsersOwnChangesAreEdits()
    {
        if (findToolkitProgram({}, "git").isEmpty())
            QSKIP("This machine has no git");
        const QTemporaryDir folder;
        const QString project = makeProject(folder, "my add", {"--template", "benchmark"});
        QCOMPARE(stateOf(project), "none");
        const QString id = commitAll(folder.path());
        const Commit commit = commitOf(openProject(project)).value_or(Commit());
        QCOMPARE(commit.id, id);
        QCOMPARE(commit.time.toString(Qt::ISODate), "2026-03-04T03:06:07Z");
        QCOMPARE(stateOf(makeProject(folder, "uncommitted")), "none");

        writeFile(project + "/run.json", "{}");
        replaceIn(project + "/settings.cmake", "set(NVCC ", "set(NVCC /elsewhere");
        writeFile(project + "/cpu.h", readFile(project + "/cpu.h").replace("\n", "\r\n"));
        QCOMPARE(stateOf(project), "clean");
        const QList<std::function<void()>> edits{[&] { replaceIn(project + "/kernel.cu", "a[i]", "a[0]"); },
            [&] { replaceIn(project + "/settings.cmake", "set(NVCC_FLAGS ", "set(NVCC_FLAGS -G "); },
            [&] { writeFile(project + "/more.cu", ""); }, [&] { QFile::remove(project + "/cpu.cpp"); },
            [&] { replaceIn(project + "/harness/trial.cpp", "namespace", " namespace"); }};
        for (const auto& edit : edits) {
            edit();
            QCOMPARE(stateOf(project), "edited");
            commitAll(folder.path());
            QCOMPARE(stateOf(project), "clean");
        }
        const ScopedVariable noGit("PATH", folder.path());
        QCOMPARE(stateOf(project), "none");
    }

    void noProgramThatTheRepositoryNamesIsRun()
    {
        REQUIRE_LINUX("a shell");
        if (findToolkitProgram({}, "git").isEmpty())
            QSKIP("This machine has no git");
        const QTemporaryDir folder;
        const QString project = makeProject(folder, "add", {"--template", "benchmark"});
        writeFile(project + "/.gitattributes", "* filter=x diff=x\n");
        commitAll(project);
        const QString mark = folder.filePath("ran");
        for (const char* key : {"core.fsmonitor", "core.pager", "filter.x.clean", "filter.x.smudge", "diff.x.textconv"})
            git(project, {"config", key, "touch '" + mark + "'; cat"});
        replaceIn(project + "/kernel.cu", "a[i]", "a[0]");
        QCOMPARE(stateOf(project), "edited");
        QVERIFY(!QFile::exists(mark));
    }

    void aRunHasItsCommitAndCanBeCancelledWhileThatIsRead()
    {
        REQUIRE_EMULATOR_COMPILER();
        if (findToolkitProgram({}, "git").isEmpty())
            QSKIP("This machine has no git");
        const QTemporaryDir folder;
        const QString project = makeProject(folder, "add", {"--template", "benchmark"});
        const QString id = commitAll(project);
        WorkRequest request{openProject(project), Task::Run, BuildType::EmuChecked};
        request.input.sizes = "1k";
        for (const bool startsFirst : {false, true}) {
            const auto job = makeWorkJob(request, {});
            if (startsFirst)
                job->start();
            job->cancel();
            job->wait();
            QCOMPARE(job->result().outcome, Outcome::Cancelled);
        }
        const auto job = makeWorkJob(request, {});
        job->wait();
        QCOMPARE(job->outcome(), Outcome::Completed);
        QCOMPARE(job->result().run->commit.value_or(Commit()).id, id);
        QVERIFY(!job->result().run->commit->hasEdits);
    }
};

WARPDESK_TEST(HistoryTest)
#include "history_test.moc"
