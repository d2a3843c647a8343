#include "core/results/run_store.h"
#include "tests/support/class_runs.h"
#include "tests/support/footprint.h"
#include "tests/support/project_window.h"
#include "tests/support/user_project.h"
#include "ui/demo/demo_view.h"
#include "ui/lessons/lessons_page.h"
#include "ui/presenter/presenter.h"
#include "ui/widgets/file_saver.h"

#include <QLabel>
#include <QPixmapCache>
#include <QSemaphore>
#include <QTabBar>
#include <QThreadPool>

#include <csignal>
#include <numeric>
#include <sys/eventfd.h>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// Killed processes take a moment to go, and those that were missed sleep for minutes.
constexpr int graceMilliseconds = 20'000;

void writeScript(const QString& path, const QString& commands)
{
    writeFile(path, ("#!/bin/sh\n" + commands + '\n').toUtf8());
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void waitForProcess(const QString& name)
{
    waitUntil([&] { return descendantProcesses().contains(name); });
}

void waitForPoints(const App& app, qsizetype count)
{
    const auto* page = app.find<LessonsPage>();
    waitUntil(
        [=] { return page->currentRun()->points.size() >= count || page->currentRun()->outcome != Outcome::Running; });
    QCOMPARE(page->currentRun()->outcome, Outcome::Running);
}

// The lesson “hang” gives three points, and then waits for Cancel.
constexpr qsizetype pointsBeforeHang = 3;

// The faulty lessons. With REPLAY set they repeat points that were measured once, since measuring takes long.
QString replayingLessons(const QTemporaryDir& folder)
{
    const QString events = folder.filePath("events");
    const Command measure{faultyLessons(), {"--lesson", "hang", "--sizes", "100,300", "--cpu-only"}};
    writeFile(events, runPatiently(measure).text.toUtf8() + '\n');
    writeScript(folder.filePath("lessons"),
        QString(R"([ -n "$REPLAY" ] && exec tail -n +1 -f %1; exec %2 "$@")")
            .arg(joinForShell({events}), joinForShell({faultyLessons()})));
    return folder.filePath("lessons");
}

void startAndCancel(const App& app, int round)
{
    const ScopedVariable replay("REPLAY", round % 5 >= 3 ? "1" : "");
    app.click("run");
    switch (round % 5) {
    case 0: // before the child has been heard from
        break;
    case 1:
        QCoreApplication::processEvents();
        break;
    case 2:
        QTest::qWait(round);
        break;
    case 3:
        waitForPoints(app, 1);
        break;
    default:
        waitForPoints(app, pointsBeforeHang);
        QTest::qWait(50); // so that they are drawn
    }
    app.click("cancel");
    if (round % 3 == 0)
        app.click("cancel");
    QCOMPARE(app.waitForRun().outcome, Outcome::Cancelled);
}

} // namespace

// Nothing is left behind, however a job ends.
class StressTest : public QObject {
    Q_OBJECT

    // A script that is first on PATH, for as long as the result lives.
    [[nodiscard]] ScopedVariable standIn(const QString& program, const QString& commands) const
    {
        writeScript(m_folder->filePath(program), commands);
        return {"PATH", m_folder->path() + ':' + qEnvironmentVariable("PATH")};
    }

    static void verifyKeptAsCancelled(qsizetype leastPoints)
    {
        QCOMPARE(keptRuns().paths().size(), 1);
        const Run kept = parseRun(readFile(keptRuns().paths().first()));
        QCOMPARE(kept.outcome, Outcome::Cancelled);
        QCOMPARE(idsOf(kept.findings).count("cancelled"), 1);
        QVERIFY(kept.points.size() >= leastPoints);
    }

    // As main() does: the window closes, and then it and its Workspace are destroyed.
    template <typename Window = App, typename Start, typename... Arguments>
    static void closeDuring(const Start& start, const Arguments&... arguments)
    {
        Window app(arguments...);
        start(app);
        QVERIFY(app.window.close());
    }

    // Lets the window finish its saving and its deleting.
    void settle() const
    {
        QTRY_COMPARE_WITH_TIMEOUT(threadCount(), m_idleThreads, graceMilliseconds);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    qsizetype m_idleThreads = 0;
    QTemporaryDir m_temporary;
    std::optional<ScopedVariable> m_temporaryVariable;
    std::optional<QTemporaryDir> m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(adoptOrphans());
        m_idleThreads = threadCount();
        m_temporaryVariable.emplace("TMPDIR", m_temporary.path());
    }

    void init()
    {
        forgetSettings();
        QDir(keptRuns().folder()).removeRecursively();
        m_folder.emplace();
    }

    void cleanup()
    {
        QTRY_COMPARE_WITH_TIMEOUT(descendantProcesses(), QStringList(), graceMilliseconds);
        m_folder.reset();
        QCOMPARE(entriesOf(m_temporary.path()), QStringList());
        settle();
    }

    // First, since the orphans of the others stay among the children.
    void twoHundredCancelledRunsLeaveNothing()
    {
        constexpr int batches = 8;
        constexpr int runsInBatch = 25;
        constexpr qint64 allowedBytesPerRun = 512; // above what the allocator sets aside
        constexpr qint64 allowedBytesInAll = 1 << 20;
        const App app(replayingLessons(*m_folder));
        app.openLesson("hang");
        const auto heapAfterBatch = [&] { // its last run leaves the same plot each time
            for (int round = 0; round < runsInBatch; ++round)
                startAndCancel(app, round);
            settle();
            QPixmapCache::clear(); // it takes each icon that is drawn, up to a limit of its own
            return liveHeapBytes();
        };
        qint64 heap = heapAfterBatch(); // a warm-up
        const QStringList files = openFiles();
        const qsizetype objects = objectCount(app);

        QList<qint64> growths(batches);
        for (qint64& growth : growths) {
            growth = heapAfterBatch() - heap;
            heap += growth;
        }
        qInfo() << "Bytes in use:" << heap << "Growth in each batch:" << growths;
        // Some 200 KB come and go between batches, which in the sum would hide a small leak. The median shows it.
        QVERIFY(std::reduce(growths.begin(), growths.end()) < allowedBytesInAll);
        std::ranges::sort(growths);
        QVERIFY(growths[(batches - 1) / 2] < runsInBatch * allowedBytesPerRun);
        QCOMPARE(childProcesses(), QStringList());
        QCOMPARE(openFiles(), files);
        QCOMPARE(objectCount(app), objects);
    }

    void anOpenFileWouldBeSeenButNotAThreadOfThePool()
    {
        const QStringList files = openFiles();
        QThreadPool pool;
        QSemaphore ran;
        pool.start([&ran] { ran.release(); });
        ran.acquire();
        QCOMPARE(openFiles(), files);
        QFile event;
        QVERIFY(event.open(eventfd(0, EFD_CLOEXEC), QFile::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(openFiles().size(), files.size() + 1);
        QProcess reader;
        reader.start("cat", {});
        QVERIFY(openFiles().filter("pipe:").size() > files.filter("pipe:").size());
        reader.closeWriteChannel();
        QVERIFY(reader.waitForFinished(patienceMilliseconds));
    }

    void anOrphanWouldBeSeen()
    {
        QCOMPARE(QProcess::execute("sh", {"-c", "setsid sleep 300 >/dev/null 2>&1 &"}), 0);
        QTRY_COMPARE(descendantProcesses(), QStringList{"sleep"});
        const QString id = QString::number(listProcesses(Kin::Descendants).first().id);
        QCOMPARE(QProcess::execute("sh", {"-c", "kill " + id}), 0);
    }

    void closingDuringAScan()
    {
        closeDuring([this](App& app) {
            const FakeDriver driver("hang");
            const ScopedVariable nvcc = standIn("nvcc", "sleep 300 & wait");
            app.workspace.scan();
            waitForProcess("warpdesk-probe");
            waitForProcess("sleep");
        });
    }

    void closingDuringALessonKeepsItsPoints()
    {
        closeDuring(
            [](App& app) {
                app.openLesson("hang");
                app.click("run");
                waitForPoints(app, pointsBeforeHang);
            },
            faultyLessons());
        verifyKeptAsCancelled(pointsBeforeHang);
    }

    void closingDuringARebuild()
    {
        closeDuring([](App& app) {
            Profile profile = Profile::ofType(BuildType::EmuRelease);
            profile.extraFlags << "-DREBUILT";
            app.workspace.setProfile(profile);
            app.openLesson("Vector add");
            app.click("run");
            waitForProcess("cc1plus");
        });
        QCOMPARE(keptRuns().paths(), QStringList());
    }

    void closingDuringAnAccessCount()
    {
        closeDuring([](App& app) {
            app.openLesson("Vector add", "Source");
            app.click("countAccesses");
            QCOMPARE(app.find<QLabel>("status")->text(), "Counting memory accesses…");
        });
    }

    // With the fake card, on the built-in program or on a rebuilt one, whichever this build needs.
    void closingDuringASpeedTest()
    {
        REQUIRE_TOOLKIT();
        const FakeDriver driver("ready");
        const QString program = m_folder->filePath("lessons");
        writeScript(program,
            QString(R"([ "$1" = --describe ] && exec %1 "$1"; sleep 300 & wait)")
                .arg(joinForShell({builtInLessonsProgram()})));
        closeDuring(
            [](App& app) {
                app.find<QTabBar>("gpuViews")->setCurrentIndex(1);
                QVERIFY(app.find<QWidget>("startSpeedTest")->isEnabled());
                app.click("startSpeedTest");
                waitForProcess(lessonsHaveGpuCode() ? "sleep" : "cc1plus");
            },
            program);
    }

    void closingDuringADemo_data()
    {
        QTest::addColumn<bool>("presents");
        QTest::newRow("in the page") << false;
        QTest::newRow("in the presenter") << true;
    }

    void closingDuringADemo()
    {
        QFETCH(const bool, presents);
        closeDuring([presents](App& app) {
            app.openLesson("Ocean");
            if (presents) {
                QTest::mouseClick(app.find<DemoView>()->findChild<QAbstractButton*>("present"), Qt::LeftButton);
                QVERIFY(app.find<Presenter>()->isVisible());
            }
            const DemoShow& show = app.find<DemoView>()->demoShow();
            waitUntil([&] { return show.panes().front().figures.has_value(); });
            QVERIFY(show.isPlaying());
        });
    }

    void closingDuringTheDoctorsCheck()
    {
        closeDuring([](App& app) {
            app.openPage("Doctor");
            waitForProcess("cc1plus");
        });
        QCOMPARE(QDir(cacheFolder()).entryList({"doctor-*"}), QStringList());
    }

    void closingDuringAnInstallation()
    {
        const FakeConda conda("hang");
        closeDuring([](App& app) {
            emit app.workspace.installRequested();
            waitUntil([&] { return app.find<QWidget>("install")->isEnabled(); });
            app.click("install");
            waitForProcess("sleep");
        });
        QVERIFY(QDir(installedToolkitsFolder()).isEmpty());
    }

    void closingDuringAProjectsBuild_data()
    {
        QTest::addColumn<QString>("system");
        for (const char* system : {"cmake", "make"})
            QTest::newRow(system) << system;
    }

    void closingDuringAProjectsBuild()
    {
        QFETCH(const QString, system);
        const QString project = makeProject(*m_folder, "built", {"--system", system});
        closeDuring<ProjectApp>([&](ProjectApp& app) {
            app.workspace.chooseEmulator();
            app.page()->open(project);
            app.click("buildProject");
            waitForProcess("cc1plus");
        });
    }

    void closingDuringAKernelReport()
    {
        REQUIRE_TOOLKIT();
        const QString project = makeProject(*m_folder, "inspected");
        closeDuring<ProjectApp>([&](ProjectApp& app) {
            app.page()->open(project);
            app.find<QTabBar>("projectTabs")->setCurrentIndex(2);
            waitForProcess("cc1plus");
        });
    }

    void closingDuringAUsersProgram()
    {
        const QString source = m_folder->filePath("waits.cu");
        writeFile(source, "#include <cstdlib>\nint main() { return std::system(\"sleep 300 & wait\"); }\n");
        closeDuring<ProjectApp>([&](ProjectApp& app) {
            app.workspace.chooseEmulator();
            app.page()->open(source);
            app.click("runProject");
            waitForProcess("sleep");
        });
    }

    void closingDuringAProjectsRunKeepsItsPoints_data()
    {
        QTest::addColumn<bool>("closesProjectFirst");
        QTest::newRow("the window") << false;
        QTest::newRow("the project") << true;
    }

    void closingDuringAProjectsRunKeepsItsPoints()
    {
        QFETCH(const bool, closesProjectFirst);
        const QString project = makeProject(*m_folder, "race", {"--template", "benchmark", "--system", "make"});
        // In place of a long build, whose program would also come to an end.
        writeScript(project + "/stand-in",
            QString(R"([ "$1" = --describe ] && exec %1 "$1"; exec %1 --lesson hang --cpu-only)")
                .arg(joinForShell({faultyLessons()})));
        const ScopedVariable make = standIn("make", "mkdir -p build/emu-checked; cp stand-in build/emu-checked/race");
        closeDuring<ProjectApp>([&](ProjectApp& app) {
            app.workspace.chooseEmulator();
            app.page()->open(project);
            app.click("runProject");
            const Workbench* bench = app.page()->workbench();
            waitUntil(
                [=] { return !bench->isBusy() || bench->run().value_or(Run()).points.size() == pointsBeforeHang; });
            QVERIFY2(bench->isBusy(), qPrintable(findingsAsText(bench->result().findings)));
            if (closesProjectFirst) {
                app.click("close");
                settle();
            }
        });
        verifyKeptAsCancelled(pointsBeforeHang);
    }

    void closingDuringATrialBuild()
    {
        REQUIRE_TOOLKIT();
        const UserProject project("make-wildcard");
        closeDuring<ProjectApp>([&](ProjectApp& app) {
            app.click("addCuda");
            app.find<QLineEdit>("changedProject")->setText(project.folder);
            waitUntil([&] { return app.find<QWidget>("applyChange")->isEnabled(); });
            app.click("applyChange");
            waitForProcess("cc1plus");
        });
    }

    void closingWhileResultsLoad()
    {
        const QString first = keepRun(slowedRun(1));
        for (int copy = 0; copy < 200; ++copy)
            QVERIFY(QFile::copy(first, m_folder->filePath(QString("%1.json").arg(copy))));
        closeDuring([this](App& app) {
            emit app.window.pathsDropped({m_folder->path()});
            QCOMPARE(app.find<QLabel>("status")->text(), "Opening…");
        });
        QCOMPARE(keptRuns().paths(), QStringList{first});
    }

    void closingWhileAFileIsSavedFinishesIt()
    {
        const QString path = m_folder->filePath("report.txt");
        QSemaphore begun;
        closeDuring([&](App& app) {
            QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
            app.find<FileSaver>()->saveAs(path, [&begun] {
                begun.release();
                while (!QThread::currentThread()->isInterruptionRequested())
                    QThread::msleep(1);
                return QByteArray("whole");
            });
            QVERIFY(begun.tryAcquire(1, patienceMilliseconds));
        });
        QCOMPARE(readFile(path), "whole");
        QCOMPARE(entriesOf(m_folder->path()), QStringList{"report.txt"});
    }

    void closingDuringARemoteJob_data()
    {
        QTest::addColumn<bool>("runs");
        QTest::newRow("copying Warpdesk") << false;
        QTest::newRow("running") << true;
    }

    void closingDuringARemoteJob()
    {
        QFETCH(const bool, runs);
        // The far end is in a session of its own, and so learns of the end only from its input, as a real one does.
        const ScopedVariable ssh = standIn("ssh", R"(for last; do :; done; setsid --fork --wait sh -c "$last")");
        closeDuring([runs](App& app) {
            app.workspace.useRemote(Remote{"stand-in.invalid"});
            if (!runs) {
                waitForProcess("tar");
                return;
            }
            waitUntil([&] { return !app.workspace.isScanning(); });
            QVERIFY2(!app.workspace.isUnreached(), qPrintable(findingsAsText(app.workspace.findings())));
            app.workspace.setBuildType(BuildType::EmuDebug);
            app.openLesson("Vector add");
            app.setText("sizes", "1k..64M");
            app.click("run");
            waitForPoints(app, 1);
        });
        if (runs)
            verifyKeptAsCancelled(1);
    }

    void aSignalEndsTheProgramAndItsChildren_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::addColumn<bool>("opensWindow");
        for (const char* signal : {"TERM", "HUP"}) {
            QTest::addRow("%s to a run", signal) << signal << false;
            QTest::addRow("%s to the window", signal) << signal << true;
        }
    }

    void aSignalEndsTheProgramAndItsChildren()
    {
        QFETCH(const QString, signal);
        QFETCH(const bool, opensWindow);
        QProcess process;
        process.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); }); // the tests may run under nohup
        if (opensWindow) { // which scans at once
            const ScopedVariable nvcc = standIn("nvcc", "sleep 300 & wait");
            process.start(installedPath("bin/warpdesk"), {});
            waitForProcess("sleep");
        } else {
            startWarpdesk(
                process, {"run", "vector-add", "--type", "emu-debug", "--sizes", "1k..64M"}, m_folder->path());
            waitUntil([] {
                return std::ranges::any_of(listProcesses(Kin::Descendants), [](const ListedProcess& each) {
                    return LocalSystem().readText(each.pathOf("cmdline")).contains("--lesson");
                });
            });
        }
        QCOMPARE(QProcess::execute("sh", {"-c", QString("kill -%1 %2").arg(signal).arg(process.processId())}), 0);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), opensWindow ? 0 : 1);
    }
};

WARPDESK_TEST(StressTest)
#include "stress_test.moc"
