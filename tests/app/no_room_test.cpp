#include "core/build/file_build.h"
#include "core/install/toolkit_store.h"
#include "core/results/run_store.h"
#include "core/workspace/settings.h"
#include "tests/support/class_runs.h"
#include "tests/support/no_room.h"
#include "tests/support/project_window.h"
#include "tests/support/user_project.h"
#include "ui/results/runs_model.h"
#include "ui/retrofit/change_dialog.h"
#include "ui/widgets/file_saver.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSignalSpy>

using namespace warpdesk;
using namespace warpdesk::test;

// Qt holds back up to 16 KiB of a file, and fails in one way while that is all of it and in another beyond. So each
// writer gets a small file and a large one, and no room at all or room for all but the last bytes.
class NoRoomTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype large = 100'000;
    static constexpr qint64 lastBytes = 64;

    static void addSizes()
    {
        QTest::addColumn<qsizetype>("size");
        QTest::newRow("a few bytes") << qsizetype{3};
        QTest::newRow("large") << large;
    }

    [[nodiscard]] CommandResult call(const QString& line) const
    {
        return callWarpdesk(splitWords(line), m_project->folder);
    }

    // The command fails with the cause, and no file is touched or left behind.
    void verifyFails(const QString& line, qint64 room) const
    {
        const QByteArrayList before = m_project->snapshot();
        const CommandResult result = withRoomFor(room, [&] { return call(line); });
        VERIFY_CONTAINS(result.messages, noRoomCause);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(m_project->snapshot(), before);
    }

    [[nodiscard]] static QString awaitError(const ProjectApp& app)
    {
        waitUntil([&] { return app.window.findChild<QMessageBox*>() != nullptr; });
        return app.takeError();
    }

    // Fills in the dialog that `open` opens, and gives the error, if any. `path` may lack its ending, and gains it.
    static QString saveThroughDialog(const ProjectApp& app, const std::function<void()>& open, QString& path)
    {
        QObject listener;
        bool isSaved = false;
        for (const FileSaver* saver : app.window.findChildren<FileSaver*>())
            connect(saver, &FileSaver::saved, &listener, [&] { isSaved = true; });
        QTimer::singleShot(0, [&] {
            auto* dialog = app.window.findChild<QFileDialog*>();
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            path = dialog->selectedFiles().value(0);
            static_cast<QDialog*>(dialog)->accept();
        });
        open();
        waitUntil([&] { return isSaved || app.window.findChild<QMessageBox*>() != nullptr; });
        return isSaved ? QString() : app.takeError();
    }

    void verifySave(const ProjectApp& app, const std::function<void()>& open, const QString& name) const
    {
        QString path = m_project->path(name);
        QCOMPARE(saveThroughDialog(app, open, path), "");
        const QByteArrayList before = m_project->snapshot();
        const QString error
            = withRoomFor(QFileInfo(path).size() - lastBytes, [&] { return saveThroughDialog(app, open, path); });
        VERIFY_CONTAINS(error, noRoomCause);
        QCOMPARE(m_project->snapshot(), before);
    }

    std::optional<UserProject> m_project;

private slots:
    void init()
    {
        m_project.emplace();
        forgetSettings();
        QDir(keptRuns().folder()).removeRecursively();
    }

    void aFileLandsWholeOrNotAtAll_data() { addSizes(); }
    void aFileLandsWholeOrNotAtAll()
    {
        QFETCH(const qsizetype, size);
        const QByteArray contents(size, 'x');
        m_project->write("old", "old");
        m_project->write("model", contents);
        const QByteArrayList before = m_project->snapshot();
        for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
            for (const QString& path : {m_project->path("old"), m_project->path("new")}) {
                const auto write = [&] { return errorOf([&] { writeFile(path, contents); }); };
                const auto copy = [&] { return errorOf([&] { copyFile(m_project->path("model"), path); }); };
                QCOMPARE(withRoomFor(room, write), "Cannot write " + path + ": " + noRoomCause);
                QCOMPARE(withRoomFor(room, copy), "Cannot write " + path + ": " + noRoomCause);
            }
        }
        QCOMPARE(m_project->snapshot(), before);
        withRoomFor(size, [&] { writeFile(m_project->path("old"), contents); });
        QCOMPARE(m_project->read("old"), contents);
    }

    void anExportLeavesTheEarlierOne_data()
    {
        QTest::addColumn<QString>("file");
        const auto row = [](const char* line, const char* file) { QTest::addRow("%s %s", line, file) << file; };
        row("run timing --recorded --out", "a.json");
        row("run matmul --recorded --out", "a.json");
        row("run timing --recorded --csv", "a.csv");
        row("run reduction --recorded --csv", "a.csv");
        row("run timing --recorded --plot", "a.png");
        row("run timing --recorded --plot", "a.pdf");
        row("run timing --notebook", "a.ipynb");
        row("compare small.json --csv", "a.csv");
        row("compare large.json --csv", "a.csv");
        row("compare small.json --benchmark-json", "a.json");
        row("compare large.json --benchmark-json", "a.json");
        row("compare large.json --plot", "a.pdf");
        row("compare small.json --report", "a.html");
        row("compare large.json --report", "a.pdf");
        row("devices --out", "a.txt");
        row("devices --out", "a.html");
        row("devices --out", "a.json");
        row("devices --speed --recorded --out", "a.txt");
        row("devices --speed --recorded --out", "a.json");
        row("devices --speed --recorded --card-file", "a.json");
    }

    void anExportLeavesTheEarlierOne()
    {
        QFETCH(const QString, file);
        saveRun(m_project->path("small.json"), recordedRun("timing"));
        saveRun(m_project->path("large.json"), slowedRun(1));
        const QString line = QTest::currentDataTag();
        QCOMPARE(call(line).exitCode, 0);
        verifyFails(line, m_project->read(file).size() - lastBytes);
    }

    void aRunThatIsNotKeptFailsAndIsStillPrinted_data()
    {
        QTest::addColumn<int>("sizeCount");
        QTest::addColumn<int>("room");
        QTest::newRow("small") << 1 << 0;
        QTest::newRow("large") << 40 << 17'000;
    }

    void aRunThatIsNotKeptFailsAndIsStillPrinted()
    {
        QFETCH(const int, sizeCount);
        QFETCH(const int, room);
        QString line = "run vector-add --type emu-release --verify-only --json";
        for (int size = 1; size <= sizeCount; ++size)
            line += " --sizes " + QString::number(size);
        const CommandResult result = withRoomFor(room, [&] { return call(line); });
        VERIFY_CONTAINS(result.messages, noRoomCause);
        QCOMPARE(result.exitCode, 1);
        const Run printed = parseRun(result.output);
        QVERIFY(!printed.points.isEmpty() && printed.hasFinding(FindingId::RunNotKept));
        QVERIFY(QDir(keptRuns().folder()).isEmpty());
    }

    void standardOutputFailsWithItsCause_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"--version", "lessons --json", "run timing --recorded", "run matmul --recorded --json",
                 "devices", "doctor --json", "explain loud.cu", "new p --dry-run", "run loud.cu --type emu-release"})
            QTest::newRow(line) << line;
    }

    void standardOutputFailsWithItsCause()
    {
        QFETCH(const QString, line);
        m_project->write("loud.cu", "#include <cstdio>\nint main() { std::puts(\"hello\"); }\n");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        startWarpdesk(process, splitWords(line), m_project->folder);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        const QString messages = process.readAllStandardError();
        VERIFY_CONTAINS(messages, "No space left on device");
        QCOMPARE(process.exitCode(), 1);
    }

    void aShellsLimitIsNamedToo()
    {
        const CommandOutput output = runPatiently(
            {"sh", {"-c", R"(ulimit -f 0 && exec "$0" devices --out a.txt)", installedPath("bin/warpdesk")},
                m_project->folder});
        VERIFY_CONTAINS(output.text, noRoomCause);
        QCOMPARE(output.result.exitCode, 1);
    }

    void newLeavesNoHalfOfAProject()
    {
        verifyFails("new deep/p", 0);
        verifyFails("new p --template benchmark", 4000); // which several of its files fit in
    }

    void aProfileChangesAllOfItsFilesOrNone_data() { addSizes(); }
    void aProfileChangesAllOfItsFilesOrNone()
    {
        QFETCH(const qsizetype, size);
        QCOMPARE(call("new p --arch 80").exitCode, 0);
        m_project->write("p/settings.cmake", m_project->read("p/settings.cmake") + QByteArray(size, '#'));
        const auto sizes = {m_project->read("p/settings.cmake").size(), m_project->read("p/warpdesk.json").size()};
        const qint64 roomForOne = std::max(sizes) - lastBytes;
        QVERIFY(roomForOne > std::min(sizes) + lastBytes);
        verifyFails("build p --fast-math", 0);
        verifyFails("build p --fast-math", roomForOne);
    }

    void aUsersProjectChangesWholeOrNotAtAll_data() { addSizes(); }
    void aUsersProjectChangesWholeOrNotAtAll()
    {
        QFETCH(const qsizetype, size);
        m_project.emplace("qmake-console");
        m_project->write("demo.pro", m_project->read("demo.pro") + QByteArray(size, '#') + '\n');
        m_project->write("k.cu", QByteArray(size, ' ') + "int x = cudaThreadSynchronize();\n");
        for (const char* line : {"add-cuda . --no-build", "upgrade . --no-build", "undo ."}) {
            verifyFails(line, 0);
            verifyFails(line, size - 1);
            QCOMPARE(call(line).exitCode, 0);
        }
    }

    void buildLeavesTheEarlierProgram_data() { addSizes(); }
    void buildLeavesTheEarlierProgram()
    {
        QFETCH(const qsizetype, size);
        m_project->write("x.cu", {});
        m_project->write("x", "the earlier program");
        m_project->write("nvcc",
            "#!/bin/sh\nfor last; do :; done\nulimit -S -f unlimited\nhead -c " + QByteArray::number(size)
                + " /dev/zero >\"$last\"\n");
        QFile::setPermissions(m_project->path("nvcc"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArrayList before = m_project->snapshot();
        Profile profile;
        profile.nvcc = m_project->path("nvcc");
        FileBuildJob job(makeFileBuild({m_project->path("x.cu")}, m_project->path("x")), profile, {});
        withRoomFor(size - 1, [&] { job.wait(); });
        QCOMPARE(idsOf(job.findings()), QStringList{"program-unwritable"});
        VERIFY_CONTAINS(job.findings().first().evidence, noRoomCause);
        QCOMPARE(m_project->snapshot(), before);
    }

    void theEmulatorsCompilerNamesTheCause()
    {
        m_project->write("x.cu", "int main() { }\n");
        m_project->write("x", "the earlier program");
        for (const qint64 room : {0, 20'000}) {
            const CommandOutput output = withRoomFor(room, [&] {
                return runPatiently({emulatorCompiler(), {"--emu-release", "x.cu", "-o", "x"}, m_project->folder});
            });
            VERIFY_CONTAINS(output.text, noRoomCause);
            QCOMPARE(output.result.exitCode, 1);
            QCOMPARE(m_project->read("x"), "the earlier program");
        }
    }

    void aLessonsBuildAndAToolkitNameTheCause()
    {
        verifyFails("run vector-add --type emu-release --flags -DX --sizes 1k", 0);
        verifyFails("run vector-add --type emu-release --flags -DX --sizes 1k", 1000);
        const QString toolkit = ToolkitStore::folderFor(QVersionNumber(1));
        makeFolder(installedToolkitsFolder());
        ToolkitStore::begin(toolkit);
        makeFolder(toolkit);
        const QString error = withRoomFor(0, [&] { return errorOf([&] { ToolkitStore::complete(toolkit); }); });
        VERIFY_CONTAINS(error, noRoomCause);
        QVERIFY(ToolkitStore::versions().isEmpty());
    }

    void theDoctorNamesTheCause()
    {
        REQUIRE_TOOLKIT();
        const CommandResult result = withRoomFor(0, [&] { return call("doctor"); });
        VERIFY_CONTAINS(result.output, noRoomCause);
        VERIFY_CONTAINS(result.output, "[cache-unwritable]");
        QCOMPARE(result.exitCode, 1);
    }

    void theMenuKeepsItsEntry()
    {
        const ScopedVariable data("XDG_DATA_HOME", m_project->folder);
        QCOMPARE(call("--add-to-menu").exitCode, 0);
        verifyFails("--add-to-menu", 0);
        verifyFails("--add-to-menu", m_project->read("applications/warpdesk.desktop").size() - 1);
    }

    void everySaveLeavesTheEarlierFile_data()
    {
        QTest::addColumn<int>("entries");
        QTest::newRow("saveReport") << 3;
        QTest::newRow("saveRun") << 5;
        QTest::newRow("exportRuns") << 7;
    }

    void everySaveLeavesTheEarlierFile()
    {
        QFETCH(const int, entries);
        const QString button = QTest::currentDataTag();
        Run run = recordedRun("timing");
        run.origin = Origin::Measured;
        std::ignore = keepRun(run);
        const ProjectApp app;
        if (button == "saveRun") {
            app.openLesson("Vector add");
            app.click("recorded");
        } else if (button == "exportRuns") {
            app.openPage("Results");
            waitUntil([&] { return !app.find<RunsModel>()->ticked().isEmpty(); });
        }
        const QList<QAction*> actions = app.find<QPushButton>(button)->menu()->actions();
        QCOMPARE(actions.size(), entries);
        for (QAction* action : actions) {
            action->setEnabled(true);
            verifySave(
                app, [action] { action->trigger(); }, QString::number(actions.indexOf(action)));
        }
    }

    void aProjectsReportLeavesTheEarlierOneAndTheUsersOwn()
    {
        ProjectApp app;
        app.workspace.chooseEmulator();
        m_project->write("k.cu", "int main() { }\n");
        app.page()->open(m_project->path("k.cu"));
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        const auto open = [&] { app.find<QAbstractButton>("projectReport")->click(); };
        verifySave(app, open, "report");

        m_project->write("essay.pdf", "%PDF-1.7\n%%EOF\n");
        QString path = m_project->path("essay.pdf");
        const QString error = saveThroughDialog(app, open, path);
        VERIFY_CONTAINS(error, "is not a lab report");
        QCOMPARE(m_project->read("essay.pdf"), "%PDF-1.7\n%%EOF\n");
    }

    void theEditorKeepsTheFileAndTheEdit_data() { addSizes(); }
    void theEditorKeepsTheFileAndTheEdit()
    {
        QFETCH(const qsizetype, size);
        const QByteArray text(size, '\n');
        m_project->write("k.cu", text);
        const ProjectApp app;
        app.page()->open(m_project->path("k.cu"));
        QTest::keyClicks(app.editor(), "x");
        withRoomFor(size, [&] { app.click("saveFiles"); });
        const QString error = app.takeError();
        VERIFY_CONTAINS(error, noRoomCause);
        QCOMPARE(m_project->read("k.cu"), text);
        QVERIFY(app.editor()->hasUnsavedWork());
        app.click("saveFiles");
        QCOMPARE(m_project->read("k.cu"), 'x' + text);
    }

    void theWizardLeavesNoHalfOfAProject_data() { addSizes(); }
    void theWizardLeavesNoHalfOfAProject()
    {
        QFETCH(const qsizetype, size);
        const ProjectApp app;
        withRoomFor(std::min(size, qsizetype{1000}), [&] { app.create("newProjectButton"); });
        VERIFY_CONTAINS(app.find<QLabel>("newProjectError")->text(), noRoomCause);
        QVERIFY(QDir(app.folder.path()).isEmpty());
    }

    void applyChangesAProjectWholeOrNotAtAll_data() { addSizes(); }
    void applyChangesAProjectWholeOrNotAtAll()
    {
        QFETCH(const qsizetype, size);
        m_project->write("Makefile", "all:\n");
        m_project->write("k.cu", QByteArray(size, ' ') + "int x = cudaThreadSynchronize();\n");
        const QByteArrayList before = m_project->snapshot();
        const ProjectApp app;
        const auto settle = [&] { waitUntil([&] { return !app.find<ChangeDialog>()->isBusy(); }); };
        app.click("upgrade");
        app.find<QLineEdit>("changedProject")->setText(m_project->folder);
        settle();
        withRoomFor(size - 1, [&] {
            app.click("applyChange");
            settle();
        });
        VERIFY_CONTAINS(app.textIn("changeAdvice"), noRoomCause);
        QCOMPARE(m_project->snapshot(), before);
    }

    void theProfileBarChangesAllOfAProjectsFilesOrNone_data() { addSizes(); }
    void theProfileBarChangesAllOfAProjectsFilesOrNone()
    {
        QFETCH(const qsizetype, size);
        QCOMPARE(call("new p").exitCode, 0);
        m_project->write("p/settings.cmake", m_project->read("p/settings.cmake") + QByteArray(size, '#'));
        const QByteArrayList before = m_project->snapshot();
        ProjectApp app;
        app.page()->open(m_project->path("p"));
        const QSignalSpy announced(app.page()->workbench(), &Workbench::announced);
        Profile profile = app.workspace.profile();
        profile.extraFlags = QStringList{"-DFOO=3"};
        withRoomFor(size, [&] { app.workspace.setProfile(profile); });
        VERIFY_CONTAINS(announced.value(0).value(0).toString(), noRoomCause);
        QCOMPARE(m_project->snapshot(), before);
    }

    void theWindowSaysThatARunWasNotKeptOrRenamed()
    {
        ProjectApp app;
        for (const Run& run : {recordedRun("timing"), slowedRun(1)}) {
            const QString path = keepRun(run);
            const QByteArray kept = readFile(path);
            const auto [notKept, notRenamed] = withRoomFor(kept.size() - 1, [&] {
                app.workspace.keep(run);
                return std::pair(awaitError(app), errorOf([&] { renameKeptRun(path, "another name"); }));
            });
            VERIFY_CONTAINS(notKept, "could not be kept");
            VERIFY_CONTAINS(notKept, noRoomCause);
            VERIFY_CONTAINS(notRenamed, noRoomCause);
            QCOMPARE(readFile(path), kept);
        }
        QCOMPARE(keptRuns().paths().size(), 2);
    }

    void theSettingsStayAndAreSavedOnceThereIsRoom_data() { addSizes(); }
    void theSettingsStayAndAreSavedOnceThereIsRoom()
    {
        QFETCH(const qsizetype, size);
        const ProjectApp app;
        settings::lastProjectsFolder.set(QString(size, 'x'));
        const QByteArray before = readFile(settingsFile());
        const QString error = withRoomFor(before.size(), [&] {
            settings::device.set(3);
            settings::device.set(4);
            return awaitError(app);
        });
        VERIFY_CONTAINS(error, "will not be remembered");
        VERIFY_CONTAINS(error, noRoomCause);
        QVERIFY(app.window.findChild<QMessageBox*>() == nullptr);
        QCOMPARE(readFile(settingsFile()), before);
        QCOMPARE(settings::device.get(), 4);
        settings::choseEmulator.set(true);
        VERIFY_CONTAINS(readFile(settingsFile()), "\ndevice=4\n");
    }
};

WARPDESK_TEST(NoRoomTest)
#include "no_room_test.moc"
