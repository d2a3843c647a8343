#include "core/base/files.h"
#include "core/work/project_report.h"
#include "core/workspace/recents.h"
#include "core/workspace/settings.h"
#include "core/workspace/settings_file.h"
#include "tests/support/project_window.h"
#include "ui/plots/plot_widget.h"
#include "ui/project/report_button.h"

#include <QAction>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QStandardPaths>
#include <QTabBar>
#include <QTableWidget>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

int lineOf(const ProjectApp& app, const QString& text)
{
    return static_cast<int>(app.editor()->text().section(text, 0, 0).count('\n'));
}

int cursorLine(const ProjectApp& app)
{
    int line = 0;
    int index = 0;
    app.editor()->getCursorPosition(&line, &index);
    return line;
}

} // namespace

class ProjectPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void fromNothingToAPlotAndThroughAMistake()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.screenshot("project-start");
        app.create("newBenchmark");
        QCOMPARE(app.press("buildProject").outcome, Outcome::Completed);
        if (thisMachine().gpus.isEmpty())
            app.find<QLineEdit>("projectSizes")->setText("1k, 10k, 100k");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        const auto* plot = app.find<QWidget>("projectPlot")->findChild<PlotWidget*>();
        QVERIFY(plot->isVisible());
        QCOMPARE(plot->chart().curves.size(), 4);
        app.screenshot("project-plot");

        app.retype("+ b[i]", "+ c[i]");
        const int line = lineOf(app, "+ c[i]");
        app.editor()->setCursorPosition(0, 0);
        QCOMPARE(app.press("runProject").outcome, Outcome::Failed);
        QVERIFY(app.editor()->isVisible());
        QCOMPARE(app.editor()->markerFindNext(0, ~0U), line);
        QCOMPARE(cursorLine(app), line);
        app.screenshot("project-error");

        // The list still leads to the line once it has moved.
        app.editor()->insertAt("\n\n", 0, 0);
        app.editor()->setCursorPosition(0, 0);
        auto* problems = app.find<QListWidget>("problems");
        VERIFY_CONTAINS(problems->item(0)->text(), "kernel.cu:" + QString::number(line + 1));
        QTest::mouseClick(
            problems->viewport(), Qt::LeftButton, {}, problems->visualItemRect(problems->item(0)).center());
        QCOMPARE(cursorLine(app), line + 2);

        app.retype("+ c[i]", "+ b[i]");
        app.find<QLineEdit>("projectSizes")->setText("1k, 10k");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        QCOMPARE(app.editor()->markerFindNext(0, ~0U), -1);
        QVERIFY(plot->isVisible());
        QCOMPARE(app.page()->workbench()->run()->points.size(), 2 * 4);

        app.retype("i < count", "i <= count");
        QCOMPARE(app.press("checkProject").outcome, Outcome::Failed);
        QCOMPARE(cursorLine(app), line + 2);
        app.screenshot("project-check");
    }

    void aStudentFindsAnOffByOneAndHandsInAReport()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        app.create("newProjectButton", "Make");
        QVERIFY(!app.find<QAbstractButton>("projectReport")->isEnabled());
        app.retype("i < count", "i <= count");
        const WorkResult faulty = app.press("checkProject");
        QCOMPARE(faulty.outcome, Outcome::Failed);
        const SourceFile code{"a<b>.cu", "if (i <= count)\r\n" + QByteArray(2000, '\n') + "far down"};
        const QString report = makeReport(ProjectRecord{"mine", {}, {}, {}, {code}, faulty}).html({});
        for (const char* part : {"The check failed.", "vector_add.cu:9: ", "a&lt;b&gt;.cu", "if (i &lt;= count)\n",
                 "The rest is left out.", "CPU emulator"})
            VERIFY_CONTAINS(report, part);
        QVERIFY(!report.contains("far down"));

        app.retype("i <= count", "i < count");
        QCOMPARE(app.press("checkProject").outcome, Outcome::Completed);
        const QString path = app.folder.filePath("handed in.pdf");
        QTimer::singleShot(0, [&] {
            app.find<QLineEdit>("fileNameEdit")->setText(path);
            qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        });
        app.click("projectReport");
        waitUntil([&] { return QFile::exists(path); });
        QVERIFY(readFile(path).startsWith("%PDF"));
    }

    void aReopenedExerciseShowsAndHandsInTheStudentsKernel()
    {
        ProjectApp app;
        const ScopedVariable home(platform::isWindows ? "USERPROFILE" : "HOME", app.folder.path());
        const QString project
            = makeProject(app.folder, "homework", {"--template", "exercise-scan", "--system", "make"});
        replaceIn(project + "/kernel.cuh", "// Your code goes here.", "// Mine, from " + project.toUtf8());
        writeFile(project + "/Makefile", "all:\n\t@pwd; false\n"); // a Report needs no build that works
        app.page()->open(project);
        QCOMPARE(app.editor()->path(), project + "/kernel.cuh");

        app.find<EditorTabs>()->open(project + "/harness/all.cpp");
        QCOMPARE(app.press("buildProject").outcome, Outcome::Failed);
        const QString report = app.find<ReportButton>()->report().html({});
        VERIFY_CONTAINS(report, "// Mine, from ~/homework");
        VERIFY_CONTAINS(report, "<h3>check.cu</h3>");
        QVERIFY2(!report.contains("<h3>harness") && !report.contains(app.folder.path()), qPrintable(report));
    }

    void wizardShowsTheFilesOrTheReason()
    {
        ProjectApp app;
        app.openLesson("Timing");
        app.click("openAsProject");
        app.find<QLineEdit>("projectFolder")->setText(app.folder.path());
        QCOMPARE(app.find<QLineEdit>("projectName")->text(), "my-timing");
        VERIFY_CONTAINS(app.find<CodeView>("preview")->text(), "Registration");
        app.choose("buildSystem", "Visual Studio 2026");
        QCOMPARE(app.find<QListWidget>("previewFiles")->findItems("my-timing.sln", Qt::MatchExactly).size(), 1);
        for (const auto& [name, reason] : {std::pair{"US$5", "“$”"}, {"a/b", "“/”"}, {" ", "needs a name"}}) {
            app.find<QLineEdit>("projectName")->setText(name);
            VERIFY_CONTAINS(app.textIn("newProject"), reason);
            QVERIFY(!app.find<QWidget>("createProject")->isEnabled());
        }
        QVERIFY(QDir(app.folder.path()).isEmpty());
    }

    void barAndProjectFollowEachOther()
    {
        REQUIRE_TOOLKIT();
        ProjectApp app;
        const QString first = makeProject(app.folder, "first", {"--arch", "80", "--fast-math"});
        const QString second = makeProject(app.folder, "second");
        const QByteArray untouched = readFile(second + "/settings.cmake");
        app.page()->open(first);
        app.choose("buildType", "Debug");
        Profile profile = app.workspace.profile(Subject::OwnCode);
        QVERIFY(profile.fastMath);
        QCOMPARE(profile.targets, parseTargets("80"));
        profile.targets = parseTargets("86");
        app.workspace.setProfile(profile);
        const QByteArray changed = readFile(first + "/settings.cmake");
        VERIFY_CONTAINS(changed, "set(GPU_ARCHITECTURES 86)");
        VERIFY_CONTAINS(changed, "--use_fast_math");

        app.choose("toolkit", "The project's");
        app.choose("buildType", "Profile");
        QCOMPARE(readFile(first + "/settings.cmake"), changed);

        app.click("close");
        QVERIFY(app.workspace.gpuProfile().isBuiltIn());
        QVERIFY(!settings::gpuProfile.get());
        app.page()->open(second);
        QVERIFY(!app.workspace.gpuProfile().fastMath);
        QCOMPARE(readFile(first + "/settings.cmake"), changed);
        QCOMPARE(readFile(second + "/settings.cmake"), untouched);
    }

    void bothSidesGetTheStandardAndTheFlags()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        for (const QStringList& options : {QStringList(), QStringList{"--fast-math"}}) {
            const QString folder = makeProject(app.folder, "p" + options.join(""), options);
            app.page()->open(folder);
            Profile profile = app.workspace.profile();
            profile.extraFlags = QStringList{"-DFOO=3"};
            app.workspace.setProfile(profile);
            const Profiles asked = openProject(folder).manifest.value().asked;
            QCOMPARE(asked.emulator.extraFlags, profile.extraFlags);
            QCOMPARE(asked.gpu.extraFlags, profile.extraFlags);
            QCOMPARE(asked.gpu.fastMath, !options.isEmpty());
        }
    }

    void theEmulatorIsTheCardThatIsChosen()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        const auto shownCard = [&] { return app.find<QPushButton>("architectures")->text(); };
        const auto chooseCard = [&](const QString& textStart) {
            app.click("architectures");
            const std::unique_ptr<QMenu> menu(app.find<QMenu>("cardMenu"));
            for (QAction* action : menu->actions())
                if (action->text().startsWith(textStart))
                    action->trigger();
        };
        const QByteArray source = "int main() { cudaDeviceProp card; cudaGetDeviceProperties(&card, 0); "
                                  "printf(\"card %d.%d\\n\", card.major, card.minor); }\n";
        writeFile(app.folder.filePath("loose.cu"), "#include <cstdio>\n" + source);
        app.page()->open(app.folder.filePath("loose.cu"));
        QCOMPARE(shownCard(), "NVIDIA H100");
        chooseCard("Tesla T4 (from its data sheet)");
        QCOMPARE(shownCard(), "Tesla T4");
        QCOMPARE(app.press("runProject").outcome, Outcome::Completed);
        VERIFY_CONTAINS(app.output(), "card 7.5");
        QVERIFY(app.workspace.gpuProfile().isBuiltIn());
        QVERIFY(app.workspace.profile(Subject::Lessons).isBuiltIn());

        chooseCard("Automatic");
        app.page()->open(makeProject(app.folder, "named", {"--arch", "80,86"}));
        QCOMPARE(shownCard(), "GeForce RTX 3060");

        Card own = loadCard("t4");
        own.name = "The course's card";
        const QString file = app.folder.filePath("course.json");
        writeFile(file, cardAsFile(own));
        app.workspace.setCard(file);
        QCOMPARE(shownCard(), own.name);
        VERIFY_CONTAINS(app.find<QPushButton>("architectures")->toolTip(), "features of sm_86");
        QCOMPARE(Choices().wishes(Subject::OwnCode).card, own);
        QFile::remove(file);
        QCOMPARE(idsOf(Choices().notices()), QStringList{"chosen-card-unreadable"});
    }

    void leavesSomeoneWhoIsTypingAlone()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        app.create("newBenchmark", "Makefile");
        app.find<QLineEdit>("projectSizes")->setText("1k");
        app.click("runProject");
        app.retype("Your kernel", "Mine");
        QCOMPARE(app.waitForJob().outcome, Outcome::Completed);
        QVERIFY(app.editor()->isVisible());
    }

    void renamesAndRemovesFiles()
    {
        ProjectApp app;
        const ScopedVariable trash("XDG_DATA_HOME", app.folder.path());
        app.create("newProjectButton");
        const QDir folder(app.page()->workbench()->project().path);
        const QByteArray kernel = readFile(folder.filePath("vector_add.cu"));
        const auto renameTo = [&](const QString& name) {
            QTimer::singleShot(0, [name] {
                auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
                dialog->setTextValue(name);
                dialog->accept();
            });
            app.window.findChild<QAction*>("renameFile")->trigger();
        };
        renameTo("main.cpp");
        QVERIFY(app.takeError().contains("exists"));
        renameTo("sum.cu");
        QCOMPARE(app.editor()->path(), folder.filePath("sum.cu"));
        QCOMPARE(app.find<QTabBar>("openFiles")->count(), 1);

        REQUIRE_LINUX("a trash in a known place");
        app.window.findChild<QAction*>("trashFile")->trigger();
        QCOMPARE(folder.entryList({"*.cu"}), QStringList());
        QCOMPARE(readFile(app.folder.filePath("Trash/files/sum.cu")), kernel);
        QVERIFY(app.editor() == nullptr);
    }

    void streamsAndCancelsAndRemembersInput()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        const QString path = app.folder.filePath("wait.cu");
        writeFile(path,
            "#include <cstdio>\nint main(int, char** v) { int n; scanf(\"%d\", &n); printf(\"<b>%s %d\\n\", v[1], n); "
            "for (volatile int spin = 1; spin;) {} }\n");
        app.page()->open(path);
        app.find<QLineEdit>("arguments")->setText("'a b");
        app.click("runProject");
        VERIFY_CONTAINS(app.textIn("workbench"), "never closed");
        app.find<QLineEdit>("arguments")->setText("'a b'");
        app.setText("standardInput", "42");
        app.click("runProject");
        waitUntil([&] { return app.output().contains("<b>a b 42"); });
        QVERIFY(!app.find<QWidget>("run")->isEnabled());
        QCOMPARE(app.press("cancel").outcome, Outcome::Cancelled);
        QVERIFY(app.find<QWidget>("run")->isEnabled());

        app.retype("spin;) {}", "spin;) puts(\"again\");");
        app.click("runProject");
        waitUntil([&] { return app.output().contains("lines left out"); });
        QVERIFY(app.output().count('\n') <= 5000);
        app.click("close");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waitUntil([] { return !childProcesses().join(' ').contains("program"); });
        auto* recent = app.find<QListWidget>("recentProjects");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        QCOMPARE(app.find<QLineEdit>("arguments")->text(), "'a b'");
        QCOMPARE(QDir(app.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"wait.cu"});
    }

    void buildsAgainAfterACancel()
    {
        REQUIRE_EMULATOR_COMPILER();
        ProjectApp app;
        app.workspace.chooseEmulator();
        app.create("newProjectButton", "CMake");
        for (const char* moment : {"cmake --preset", "Building CXX"}) {
            app.click("buildProject");
            waitUntil([&] { return app.output().contains(moment); });
            QCOMPARE(app.press("cancel").outcome, Outcome::Cancelled);
        }
        QCOMPARE(app.press("runProject").output, "Correct: all 100003 elements match the CPU.\n");
    }

    void showsTheKernels()
    {
        REQUIRE_TOOLKIT();
        ProjectApp app;
        app.create("newProjectButton");
        app.find<QTabBar>("projectTabs")->setCurrentIndex(2);
        waitUntil([&] { return !app.textIn("workbench").contains("Compiling"); });
        const auto* table = app.find<QTableWidget>("kernels");
        QCOMPARE(table->rowCount(), 1);
        VERIFY_CONTAINS(table->item(0, 0)->text(), "add(float const*");
        QVERIFY(table->item(0, 1)->text().toInt() > 0);
        VERIFY_CONTAINS(app.find<CodeView>("kernelCode")->text(), "add.f32");
        app.screenshot("project-kernels");
    }

    void opensTheDebuggerInATerminal()
    {
        REQUIRE_EMULATOR_COMPILER();
        if (QStandardPaths::findExecutable("gdb").isEmpty())
            QSKIP("This machine has no gdb");
        ProjectApp app;
        app.workspace.chooseEmulator();
        const QString terminal = app.folder.filePath("terminal");
        writeFile(terminal,
            "#!/bin/sh\nshift\nprintf 'break vector_add.cu:9 if threadIdx.x == 5\\nrun\\nprint i\\n' | \"$@\" "
            ">\"$0.part\" 2>&1\nmv \"$0.part\" \"$0.log\"\n");
        QFile::setPermissions(terminal, QFile::ReadOwner | QFile::ExeOwner);
        const ScopedVariable chosen("TERMINAL", terminal);
        app.create("newProjectButton", "Makefile");
        QCOMPARE(app.press("debug").profile.type, BuildType::EmuDebug);
        waitUntil([&] { return QFile::exists(terminal + ".log"); });
        VERIFY_CONTAINS(readFile(terminal + ".log"), "$1 = 5");
    }

    void readsTheFirstVersionOfTheRecentList()
    {
        settings::changeFile({{settings::recentProjects.key, QString::fromUtf8(sample("recent-projects-v1.json"))}});
        QCOMPARE(recentProject("/projects/saxpy").input, (ProgramInput{"-n 3", "1 2\n", "1k..4k", "128"}));
    }
};

WARPDESK_TEST(ProjectPageTest)
#include "project_page_test.moc"
