#include "core/base/files.h"
#include "core/remote/relay.h"
#include "core/results/run_store.h"
#include "core/run/run_file.h"
#include "core/workspace/settings.h"
#include "tests/support/cluster.h"
#include "tests/support/project_window.h"
#include "tests/support/traces.h"
#include "ui/doctor/doctor_page.h"

#include <QComboBox>

using namespace warpdesk;
using namespace warpdesk::test;

#define REQUIRE_FULL_TESTS() \
    if (!m_isFull)           \
    QSKIP("This is part of scripts/test-full cluster")

// Against a real sshd, and in the full tests a real Slurm, with the emulator as the device.
class RemoteTest : public QObject {
    Q_OBJECT

    struct Attempt {
        // Long enough to be interrupted: a first point comes at once, and the last would take minutes.
        explicit Attempt(const Remote& remote, const QString& sizes = "1k..64M")
            : job(asLesson(requestOf(sizes)), std::make_shared<Connection>(remote))
        {
            connect(&job, &Job::progressed, [this](const Progress& now) { progress = now; });
            job.start();
        }

        static RunRequest requestOf(const QString& sizes)
        {
            RunRequest request = emulatedRequestFor(BuildType::EmuDebug, "vector-add", sizes);
            request.options.ignoresBudget = true;
            return request;
        }

        void waitFor(const std::function<bool()>& condition) const
        {
            waitUntil([&] { return condition() || job.result().run.value().outcome != Outcome::Running; });
        }
        void waitForPoints() const
        {
            waitFor([this] { return job.result().run.value().points.size() > 3; });
        }
        [[nodiscard]] Run end() const
        {
            waitFor([] { return false; });
            return job.result().run.value();
        }

        Progress progress;
        RemoteJob<WorkJob> job;
    };

    static Remote remoteOf(bool behindSlurm)
    {
        return behindSlurm ? Remote{"lab", Slurm{"class", "cs101"}} : Remote{"lab"};
    }

    static void signalSsh(const QString& signal)
    {
        for (const ListedProcess& child : listProcesses(Kin::Children))
            if (child.name == "ssh")
                QCOMPARE(QProcess::execute("sh", {"-c", QString("kill -%1 %2").arg(signal).arg(child.id)}), 0);
    }

    static void addBothWays()
    {
        QTest::addColumn<bool>("behindSlurm");
        QTest::newRow("ssh") << false;
        QTest::newRow("slurm") << true;
    }

    // The emulator's sweep would go on for minutes, so this passes only if the work was ended.
    void verifyNothingIsLeft(std::chrono::seconds patience = std::chrono::seconds(20)) const
    {
        const QDeadlineTimer deadline(patience);
        const auto left = [this] { return m_cluster->work() + (m_isFull ? Cluster::jobs() : QStringList()); };
        while (!left().isEmpty() && !deadline.hasExpired())
            QTest::qWait(100);
        QCOMPARE(left(), QStringList());
    }

    // Its program is the shell script `script`, which needs no compiler's time.
    [[nodiscard]] QString makeScriptProject(const QString& name) const
    {
        const QString folder = m_folder.filePath(name);
        makeFolder(folder + "/empty");
        writeFile(
            folder + "/main.c", "#include <unistd.h>\nint main() { return execlp(\"sh\", \"sh\", \"script\", NULL); }");
        writeFile(folder + "/Makefile", "demo: main.c\n\tcc -MMD -o demo main.c\n");
        return folder;
    }

    static CommandResult runScript(const QString& project, const QByteArray& script)
    {
        writeFile(project + "/script", script);
        return callWarpdesk({"run", project, "--on", "lab"}, {});
    }

    // Where that file of the user's is on the other machine.
    [[nodiscard]] QString copyOf(const QString& path) const
    {
        const QDir copies(m_cluster->filePath("home/ca che/warpdesk/projects"));
        for (const QString& copy : copies.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (QString place = copies.filePath(copy) + "/files" + path; QFile::exists(place))
                return place;
        return {};
    }

    const bool m_isFull = runsEverything();
    std::optional<Cluster> m_cluster;
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        if (!QFile::exists("/usr/sbin/sshd"))
            QSKIP("This machine has no sshd");
        m_cluster.emplace(m_isFull);
    }

    void cleanup() { verifyNothingIsLeft(); }
    void cleanupTestCase() { m_cluster.reset(); }

    void aCancelledFirstCopyLeavesNoHalfOfIt()
    {
        Attempt attempt({"lab"});
        attempt.waitFor([&] { return attempt.progress.stage == Progress::Stage::CopyingWarpdesk; });
        attempt.job.cancel();
        QCOMPARE(attempt.end().outcome, Outcome::Cancelled);
        waitUntil([this] { return QDir(m_cluster->filePath("home/ca che/warpdesk/remote")).isEmpty(); });
    }

    void aLessonRunsThere_data() { addBothWays(); }

    void aLessonRunsThere()
    {
        QFETCH(bool, behindSlurm);
        if (behindSlurm)
            REQUIRE_FULL_TESTS();
        const Run run = Attempt(remoteOf(behindSlurm), "1k, 2k").end();
        QVERIFY2(run.outcome == Outcome::Completed, qPrintable(findingsAsText(run.findings)));
        QCOMPARE(run.points.size(), runJob(Attempt::requestOf("1k, 2k")).points.size());
        QCOMPARE(run.origin, Origin::Emulated);
        QCOMPARE(run.host, "lab");
        if (!behindSlurm) // whose node is called "localhost"
            QVERIFY(run.machine.account.value().hosts.contains(QSysInfo::machineHostName()));
        QCOMPARE(run.commands.first(), "ssh lab");
        VERIFY_CONTAINS(run.commands.last(), "home/ca che/warpdesk/remote/");
        QCOMPARE(run.commands[1].contains("--partition=class --account=cs101 --gres=gpu:1 --time=10"), behindSlurm);
    }

    void aFileAndAProgramAreTracedThere_data() { addBothWays(); }

    void aFileAndAProgramAreTracedThere()
    {
        QFETCH(bool, behindSlurm);
        if (behindSlurm)
            REQUIRE_FULL_TESTS();
        REQUIRE_TOOLKIT();
        const QTemporaryDir folder;
        writeFile(folder.filePath("pretend.cu"), sample("tracer/pretend.cu"));
        const auto argumentsFor = [&](const QStringList& subject) {
            const QString setUp = "export FAKE_DRIVER=ready "
                + joinForShell({"LD_LIBRARY_PATH=" + installedPath("tests/fake-driver") + ':'
                    + QFileInfo(FakeCupti::library()).path()})
                + ' ' + joinForShell({"WARPDESK_TRACE_CUPTI=" + FakeCupti::library()});
            QStringList arguments{"trace", "--on", "lab", "--setup", setUp, "--out", "trace.json"};
            if (behindSlurm)
                arguments << "--partition=class"
                          << "--account=cs101";
            return arguments + subject;
        };
        const auto traceThere
            = [&](const QStringList& subject) { return callWarpdesk(argumentsFor(subject), folder.path()); };
        const CommandResult file = traceThere({"pretend.cu", "--arch", "90", "50000"});
        QVERIFY2(file.exitCode == 0 && file.output.startsWith("worked\n"), qPrintable(file.messages));
        const Trace kept = loadTrace(keptTraces().paths().last());
        QCOMPARE(kept.activities.size(), 2 * 50'000 + 8);
        QCOMPARE(kept.host, "lab");
        QCOMPARE(kept.folder, folder.path());
        QCOMPARE(kept.commands.first(), "ssh lab");

        QCOMPARE(traceThere({FakeCupti::program(), "5", "abort"}).exitCode, 1);
        QCOMPARE(loadTrace(folder.filePath("trace.json")).activities.size(), 2 * 5 + 8);
        VERIFY_CONTAINS(traceThere({"./only-here"}).messages, "There is no program ./only-here.");

        QProcess cancelled;
        startWarpdesk(cancelled, argumentsFor({FakeCupti::program(), "7", "hang"}), folder.path());
        QByteArray output;
        waitUntil([&] { return (output += cancelled.readAllStandardOutput()).contains("worked"); });
        cancelled.terminate();
        QVERIFY(cancelled.waitForFinished(patienceMilliseconds));
        const Trace cut = loadTrace(folder.filePath("trace.json"));
        QCOMPARE(cut.outcome, Outcome::Cancelled);
        QCOMPARE(cut.activities.size(), 2 * 7 + 8 + 1); // the last launch has its call, and no kernel
    }

    void sshsRefusalsAreExplainedAndNeverOverridden_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("locked") << "ssh-key-refused";
        QTest::newRow("stranger") << "ssh-host-unknown";
        QTest::newRow("impostor") << "ssh-host-key-changed";
        QTest::newRow("down") << "ssh-unreachable";
    }

    void sshsRefusalsAreExplainedAndNeverOverridden()
    {
        QFETCH(QString, id);
        const QByteArray known = readFile(m_cluster->filePath("known_hosts"));
        const CommandResult result = callWarpdesk({"run", "scan", "--on", QTest::currentDataTag(), "--json"}, {});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(json::parseObject(result.output).value("findings")[0]["id"].toString(), id);
        QCOMPARE(readFile(m_cluster->filePath("known_hosts")), known);
        QVERIFY(!QFile::exists(m_cluster->filePath("no_known_hosts")));
    }

    void cancelWhileRunningKeepsThePoints_data() { addBothWays(); }

    void cancelWhileRunningKeepsThePoints()
    {
        QFETCH(bool, behindSlurm);
        if (behindSlurm)
            REQUIRE_FULL_TESTS();
        Attempt attempt(remoteOf(behindSlurm));
        attempt.waitForPoints();
        QVERIFY(m_cluster->work().contains("warpdesk-lessons-emu-debug"));
        attempt.job.cancel();
        const Run run = attempt.end();
        QCOMPARE(run.outcome, Outcome::Cancelled);
        QCOMPARE(idsOf(run.findings).count("cancelled"), 1);
        QVERIFY(run.points.size() > 3);
    }

    void aDroppedLinkKeepsThePoints_data()
    {
        QTest::addColumn<bool>("behindSlurm");
        QTest::addColumn<QString>("signal");
        QTest::newRow("ssh, closed") << false << "KILL";
        QTest::newRow("slurm, closed") << true << "KILL";
        QTest::newRow("slurm, silent") << true << "STOP";
    }

    void aDroppedLinkKeepsThePoints()
    {
        QFETCH(bool, behindSlurm);
        QFETCH(QString, signal);
        if (behindSlurm)
            REQUIRE_FULL_TESTS();
        const Attempt attempt(remoteOf(behindSlurm));
        attempt.waitForPoints();
        signalSsh(signal);
        if (signal == "STOP") { // with this side deaf too, the other must notice by itself
            QThread::sleep(40);
            QCOMPARE(m_cluster->work(), QStringList());
        }
        const Run run = attempt.end();
        QCOMPARE(run.outcome, Outcome::Failed);
        QCOMPARE(run.findings.first().id.toString(), "remote-link-lost");
        QVERIFY(run.points.size() > 3);
    }

    void aQueuedJobShowsItsPlaceAndLeavesTheQueue_data()
    {
        QTest::addColumn<bool>("isCancelled");
        QTest::newRow("cancel") << true;
        QTest::newRow("dropped link") << false;
    }

    void aQueuedJobShowsItsPlaceAndLeavesTheQueue()
    {
        REQUIRE_FULL_TESTS();
        QFETCH(bool, isCancelled);
        for (const char* name : {"--job-name=running", "--job-name=ahead"})
            QVERIFY(runPatiently({"sbatch", {name, "--gres=gpu:1", "--output=/dev/null", "--wrap=sleep 300"}})
                        .result.succeeded());
        waitUntil([] { return runPatiently({"squeue", {"--noheader", "--states=RUNNING"}}).text.contains("running"); });
        Attempt attempt(remoteOf(true));
        attempt.waitFor(
            [&] { return attempt.progress.stage == Progress::Stage::Queued && attempt.progress.total > 0; });
        VERIFY_CONTAINS(describeProgress(attempt.progress), "is number 2 of 2 in the queue of “class”");
        isCancelled ? attempt.job.cancel() : signalSsh("KILL");
        QCOMPARE(attempt.end().outcome, isCancelled ? Outcome::Cancelled : Outcome::Failed);
        waitUntil([] { return Cluster::jobs().size() < 3; });
        QCOMPARE(Cluster::jobs().filter("warpdesk"), QStringList());
        QVERIFY(runPatiently({"scancel", {"--partition=class"}}).result.succeeded());
    }

    void aJobThatSlurmEndsIsNotTakenForACancel()
    {
        REQUIRE_FULL_TESTS();
        const Attempt attempt(remoteOf(true));
        attempt.waitForPoints();
        QVERIFY(runPatiently({"scancel", {"--partition=class"}}).result.succeeded());
        const Run run = attempt.end();
        QCOMPARE(run.findings.first().id.toString(), "slurm-ended-job");
        QVERIFY(run.outcome == Outcome::Failed && run.points.size() > 3);
    }

    void slurmsRefusalIsExplained()
    {
        REQUIRE_FULL_TESTS();
        const QString partition = "a b; touch " + m_folder.filePath("made");
        const Finding finding = Attempt({"lab", Slurm{partition}}).end().findings.first();
        QCOMPARE(finding.id.toString(), "slurm-refused");
        VERIFY_CONTAINS(finding.evidence, partition);
        QVERIFY(!QFile::exists(m_folder.filePath("made")));
        QCOMPARE(Attempt({"lab", Slurm{.gpus = 9}}).end().findings.first().id.toString(), "slurm-refused");
    }

    void aSetUpLineGivesTheJobItsVariables_data() { addBothWays(); }

    void aSetUpLineGivesTheJobItsVariables()
    {
        QFETCH(bool, behindSlurm);
        if (behindSlurm)
            REQUIRE_FULL_TESTS();
        const QString project = makeScriptProject(QString("set up ") + QTest::currentDataTag());
        writeFile(project + "/script", "echo \"[$LOADEDMODULES|$NOTE|$(ulimit -m)]\"");
        // It reads its input and prints one of the agent's messages, and neither may touch the link.
        const QString line = "cat; echo '@@warpdesk 1 {\"event\":\"finished\"}'; "
                             "module load cuda && export NOTE=\"it's $((1+1))\"";
        QStringList arguments{"run", project, "--on", "lab", "--setup", line};
        if (behindSlurm)
            arguments << splitWords("--mem 1G --qos normal --constraint fast --gpu-type a100");
        const CommandResult result = callWarpdesk(arguments, {});
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        VERIFY_CONTAINS(result.output, behindSlurm ? "[cuda|it's 2|1048576]" : "[cuda|it's 2|");
    }

    void aSetUpLineThatFailsIsExplained()
    {
        const Finding finding = Attempt({"lab", {}, "module load cdua"}).end().findings.first();
        QCOMPARE(finding.id.toString(), "remote-set-up-failed");
        VERIFY_CONTAINS(finding.evidence, "unknown module cdua");
        QCOMPARE(Attempt({"lab", {}, "exit"}).end().findings.first().id, finding.id);
    }

    void aSetUpLineThatHangsCanBeCancelled()
    {
        const QString mark = m_folder.filePath("shell's id");
        Attempt attempt({"lab", {}, "echo $$ >" + joinForShell({mark}) + "; sleep 200"});
        while (QFileInfo(mark).size() == 0 && attempt.job.result().run.value().outcome == Outcome::Running)
            QTest::qWait(20);
        attempt.job.cancel();
        QCOMPARE(attempt.end().outcome, Outcome::Cancelled);
        QTRY_VERIFY(!QFile::exists("/proc/" + readFile(mark).trimmed() + "/cwd"));
    }

    void aSmallSlurmJobLeavesOutWhatDoesNotFit()
    {
        REQUIRE_FULL_TESTS();
        const Run run = Attempt({"lab", Slurm{.memory = "256M"}}, "1k, 16M").end();
        QVERIFY2(run.outcome == Outcome::Completed && run.hasFinding(FindingId::HostMemoryShort),
            qPrintable(findingsAsText(run.findings)));
        for (const Slurm& absent : {Slurm{.memory = "1T"}, Slurm{.constraint = "slow"}, Slurm{.gpuType = "h100"}})
            QCOMPARE(Attempt({"lab", absent}).end().findings.first().id.toString(), "slurm-refused");
    }

    void withoutSrunItSaysSo()
    {
        QCOMPARE(Attempt({"bare", Slurm()}).end().findings.first().id.toString(), "slurm-missing");
    }

    void aCopyThatDoesNotFitThereIsNeverRun()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QByteArray& padding, const QString& blocks) {
            writeFile(folder.filePath("k.cu"), padding + "#include <cstdio>\nint main() { std::puts(\"whole\"); }");
            // An ssh that limits the size of files there, which stands in for a full disk.
            writeFile(folder.filePath("ssh"),
                QString("#!/bin/bash\nexec '%1' \"${@:1:$#-1}\" \"trap '' XFSZ; ulimit -f %2; ${!#}\"")
                    .arg(m_cluster->filePath("bin/ssh"), blocks)
                    .toUtf8());
            QFile::setPermissions(folder.filePath("ssh"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            const ScopedVariable searchPath("PATH", folder.path() + ':' + qEnvironmentVariable("PATH"));
            return callWarpdesk({"run", "k.cu", "--on", "lab", "--type", "emu-release"}, folder.path());
        };
        QCOMPARE(callWarpdesk({"devices", "--on", "lab"}, {}).exitCode, 0); // which puts the agent there
        for (const auto& [padding, blocks] : {std::pair{0, "0"}, {2000, "1"}, {100'000, "1"}}) {
            const CommandResult result = run(QByteArray(padding, '\n'), blocks);
            VERIFY_CONTAINS(result.messages, "File too large");
            QCOMPARE(result.exitCode, 1);
        }
        QCOMPARE(run(QByteArray(100'000, '\n'), "unlimited").output, "whole\n");
    }

    void pathsArgumentsAndInputStayText()
    {
        const QString file = m_folder.filePath("it's $(x) 张三.cu");
        writeFile(m_folder.filePath("word.h"), "#define WORD \"[%s]\"");
        writeFile(m_folder.filePath("input"), QByteArray("\xFF\0z", 3));
        writeFile(file,
            "#include <cstdio>\n#include \"word.h\"\nint main(int count, char** words) { for (int i = 1; i < count; "
            "++i) "
            "printf(WORD, words[i]); for (int c; (c = getchar()) != EOF;) putchar(c); }");
        const CommandResult result = callWarpdesk(
            {"run", file, "--on", "lab", "--type", "emu-release", "--input", "input", "--", "a b", "$HOME", "'; *"},
            m_folder.path());
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        QCOMPARE(result.output, "[a b][$HOME]['; *]" + QByteArray("\xFF\0z", 3));
    }

    void theyStayTextForAProgramThatWasBuiltHere()
    {
        const QString project = makeProject(m_folder, "张三 at work", {"--system", "make"});
        writeFile(m_folder.filePath("input"), QByteArray("\xFF\0z", 3));
        writeFile(project + "/main.cpp",
            "#include <cstdio>\nint main(int count, char** words) { for (int i = 1; i < count; ++i) "
            "printf(\"[%s]\", words[i]); for (int c; (c = getchar()) != EOF;) putchar(c); }");
        const CommandResult result = callWarpdesk(
            {"run", project, "--on", "bare", "--type", "emu-release", "--input", "input", "--", "a b", "$HOME", "'; *"},
            m_folder.path());
        VERIFY_CONTAINS(result.messages, "[built-here]");
        QCOMPARE(result.output, "[a b][$HOME]['; *]" + QByteArray("\xFF\0z", 3));
    }

    void aProjectIsBuiltWhereverItCanBe()
    {
        const QString project = makeProject(m_folder, "my race", {"--template", "benchmark", "--system", "make"});
        const auto runOn = [&](const char* host) {
            const CommandResult result = callWarpdesk(
                {"run", project, "--on", host, "--type", "emu-release", "--sizes", "1k", "--json", "--no-keep"}, {});
            return std::pair(parseRun(result.output), result.messages);
        };
        const auto [there, firstLog] = runOn("lab");
        QVERIFY(there.outcome == Outcome::Completed && !there.hasFinding(FindingId::BuiltHere)
            && !QDir(project).exists("build"));
        VERIFY_CONTAINS(firstLog, "kernel.cu");
        QVERIFY(!runOn("lab").second.contains("kernel.cu")); // nothing has changed, so nothing is compiled
        const Run here = runOn("bare").first;
        QVERIFY2(here.outcome == Outcome::Completed && here.hasFinding(FindingId::BuiltHere),
            qPrintable(findingsAsText(here.findings)));
        QCOMPARE(here.points.size(), there.points.size());
        QCOMPARE(here.project, "my race");
        QCOMPARE(there.host + ' ' + there.commands.first(), "HOST ssh HOST");
        QVERIFY(!there.machine.account && !there.hasFinding(FindingId::FilesReturned));
    }

    void aViewThatTheProgramLacksIsRefusedThere()
    {
        const QString project = makeProject(m_folder, "one-kernel", {"--template", "benchmark", "--system", "make"});
        const CommandResult result
            = callWarpdesk({"run", project, "--on", "lab", "--type", "emu-release", "--view", "launches"}, {});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.messages, "one-kernel has no launches view");
        QVERIFY(!result.messages.contains("Measuring"));
    }

    void aBenchmarkIsTunedThere()
    {
        const QString project = makeProject(m_folder, "tuned", {"--template", "benchmark", "--system", "make"});
        const CommandResult result = callWarpdesk({"tune", project, "--on", "lab", "--type", "emu-checked", "--blocks",
                                                      "64,2048", "--size", "1000", "--json"},
            {});
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        const QJsonValue trials = json::parseObject(result.output)["trials"];
        QCOMPARE(trials[0]["verdict"], "correct");
        QCOMPARE(trials[1]["verdict"], "launch-failed");
    }

    void whatAProgramWritesComesBackEvenIfItFails()
    {
        REQUIRE_TOOLKIT();
        const QString project = makeScriptProject("writer");
        writeFile(project + "/data", "old\n");
        writeFile(project + "/notes", "old\n");
        // Both sides are this machine, so the program can stand in for a user who edits meanwhile.
        const CommandResult result = runScript(project,
            "mkdir -p out/deep; head -c 500000 /dev/zero >out/deep/image; echo new >empty/one; echo new >>data\n"
            "echo theirs >notes; echo mine >'"
                + project.toUtf8()
                + "/notes'\n"
                  "echo far >../outside; echo secret >.hidden; truncate -s 65M large; exit 3");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(readFile(project + "/out/deep/image"), QByteArray(500'000, '\0'));
        QCOMPARE(readFile(project + "/empty/one") + readFile(project + "/data"), "new\nold\nnew\n");
        QCOMPARE(readFile(project + "/notes") + readFile(project + "/notes.from-remote"), "mine\ntheirs\n");
        for (const char* part : {"here as: notes.from-remote.", "../outside", ".hidden", "large", "64 MiB"})
            VERIFY_CONTAINS(result.messages, part);
        for (const char* name : {"/demo", "/demo.d", "/large", "/.hidden", "/../outside"})
            QVERIFY2(!QFile::exists(project + name), name);

        QVERIFY(QFile::remove(project + "/empty/one"));
        const CommandResult next = runScript(project, "cat notes data; ls empty; rm large .hidden ../outside");
        QCOMPARE(next.output, "mine\nold\nnew\n");
        QVERIFY2(next.exitCode == 0 && !next.messages.contains("[files-"), qPrintable(next.messages));
    }

    void whatACancelledProgramWroteComesBack()
    {
        REQUIRE_TOOLKIT();
        const QString project = makeScriptProject("stopped");
        writeFile(project + "/script", "echo half >result; touch done; exec sleep 200");
        RemoteJob<WorkJob> job({openProject(project), Task::Run, BuildType::Release, Profiles()},
            std::make_shared<Connection>(Remote{"lab"}));
        job.start();
        waitUntil([&] {
            QTest::qWait(20);
            return !copyOf(project + "/done").isEmpty() || job.result().outcome != Outcome::Running;
        });
        bool hasFinished = false;
        connect(&job, &Job::finished, [&] { hasFinished = true; });
        job.cancel();
        waitUntil([&] { return hasFinished; });
        QCOMPARE(job.result().outcome, Outcome::Cancelled);
        QCOMPARE(readFile(project + "/result"), "half\n");
    }

    void whatALostLinkLeftThereOutlastsNewSettings()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QString project = makeProject(m_folder, "cut off", {"--template", "hello", "--system", "make"});
        const QByteArray writer = "#include <cstdlib>\nint main() { return system(\"sh script\"); }";
        writeFile(project + "/main.cu", writer);
        writeFile(project + "/script", "echo first >result; echo first >both; touch done; exec sleep 200");
        RemoteJob<WorkJob> job({openProject(project), Task::Run, BuildType::EmuRelease, Profiles()},
            std::make_shared<Connection>(Remote{"lab"}));
        job.start();
        waitUntil([&] {
            QTest::qWait(20);
            return !copyOf(project + "/done").isEmpty() || job.result().outcome != Outcome::Running;
        });
        signalSsh("KILL");
        waitUntil([&] { return job.result().outcome != Outcome::Running; });
        verifyNothingIsLeft();
        QVERIFY(!QFile::exists(project + "/result"));

        writeFile(project + "/both", "mine\n");
        writeFile(project + "/settings.mk", readFile(project + "/settings.mk") + "$(error stop early)\n");
        const CommandResult next = callWarpdesk({"run", project, "--on", "lab", "--type", "emu-release"}, {});
        VERIFY_CONTAINS(next.messages, "stop early");
        QCOMPARE(readFile(project + "/result"), "first\n");
        QCOMPARE(readFile(project + "/both") + readFile(project + "/both.from-remote"), "mine\nfirst\n");
    }

    void aLoneFilesResultsComeBackAndItsCopyIsPrivate()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QString file = m_folder.filePath("lone.cu");
        const QString log = m_folder.filePath("log");
        writeFile(file, "#include <cstdio>\nint main() { fputs(\"x\", fopen(\"log\", \"a\")); }");
        const auto run = [&] {
            return callWarpdesk({"run", file, "--on", "lab", "--type", "emu-release"}, {}).messages;
        };
        const QString first = run();
        VERIFY_CONTAINS(first, "brought back from the other machine: log.");
        const QString second = run();
        QVERIFY2(readFile(log) == "xx", qPrintable(second));
        writeFile(log, "mine");
        const QString third = run();
        VERIFY_CONTAINS(third, "[files-kept-both]");
        QCOMPARE(readFile(log) + readFile(log + ".from-remote"), "minexxx");

        const QString cache = m_cluster->filePath("home/ca che");
        QVERIFY(copyOf(file).startsWith(cache));
        for (QString path = copyOf(file); path != cache; path = QFileInfo(path).path())
            QVERIFY2((QFile::permissions(path).toInt() & 0x77) == 0, qPrintable(path)); // the group's and others'
    }

    void devicesAndDoctorDescribeThatMachine()
    {
        const auto hasCmake = [](const char* host) {
            return json::parseObject(callWarpdesk({"devices", "--on", host, "--json"}, {}).output).contains("cmake");
        };
        QVERIFY(hasCmake("lab") && !hasCmake("bare"));
        const QJsonObject checkup = json::parseObject(callWarpdesk({"doctor", "--on", "bare", "--json"}, {}).output);
        QCOMPARE(checkup["links"].toArray().size(), 6);
        QVERIFY(!checkup["machine"].toObject().contains("cmake"));
        VERIFY_CONTAINS(callWarpdesk({"run", "scan", "--on", "lab", "--toolkit", "/no where"}, {}).messages,
            "/no where is not a CUDA toolkit");
    }

    void theWindowWorksThereAndComesBack()
    {
        ProjectApp app;
        app.create("newProjectButton");
        const QString manifest = app.page()->workbench()->project().path + '/' + manifestName;
        const QByteArray before = readFile(manifest);
        const auto connectTo = [&](const QString& host) {
            app.choose("device", "Another machine");
            app.find<QLineEdit>("remoteHost")->setText(host);
            app.click("connectRemote");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            waitUntil([&] { return !app.workspace.isScanning(); });
        };
        connectTo("stranger");
        VERIFY_CONTAINS(app.textIn("machineFindings"), "does not know the host key of stranger");
        QVERIFY(!app.find<QPushButton>("runProject")->isEnabled());
        connectTo("lab");
        app.choose("device", "lab: CPU emulator");
        QVERIFY(app.find<DoctorPage>()->checkup().isComplete());

        app.openPage("Project");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        VERIFY_CONTAINS(app.output(), "ssh lab");
        app.retype("threadIdx.x", "threadIdx.q");
        const WorkResult broken = app.press("runProject");
        QCOMPARE(broken.outcome, Outcome::Failed);
        QCOMPARE(broken.diagnostics.value(0).file, app.editor()->path());
        QCOMPARE(readFile(manifest), before);

        app.openLesson("Reduction");
        app.setText("sizes", "1k");
        QCOMPARE(app.run().host, "lab");
        app.choose("device", "This computer");
        QCOMPARE(app.run().host, QString());
        QVERIFY(app.find<QComboBox>("device")->findText("lab") >= 0 && settings::choseEmulator.get() != true);
        waitUntil([] { return keptRuns().paths().size() == 2; });
    }
};

WARPDESK_TEST(RemoteTest)
#include "remote_test.moc"
