#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/run/glossary.h"
#include "core/workspace/recents.h"
#include "core/workspace/settings.h"
#include "tests/support/described_system.h"
#include "tests/support/project_window.h"
#include "ui/lessons/lessons_page.h"
#include "ui/side_bar.h"
#include "ui/window_keeper.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QToolTip>

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

QStringList namesIn(const QString& text)
{
    QStringList names;
    for (const Term& term : termsIn(text))
        names << term.name;
    return names;
}

void writeSettings(const QByteArray& contents)
{
    makeFolder(QFileInfo(settingsFile()).path());
    writeFile(settingsFile(), contents);
}

} // namespace

// What a newcomer meets first, and what the window remembers.
class FirstRunTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QDir(QFileInfo(settingsFile()).path()).removeRecursively();
        useLanguage(Language::English);
    }

    void oneButtonLeadsToAVerifiedPlot()
    {
        App app;
        app.screenshot("first-screen");
        app.click("firstRun");
        const Run run = app.waitForRun();
        QCOMPARE(run.lesson.id, "vector-add");
        QCOMPARE(run.outcome, Outcome::Completed);
        QVERIFY(app.find<LessonsPage>()->findChild<QWidget*>("plot")->isVisible());
        VERIFY_CONTAINS(app.textIn("lessonsPage"), "matches the CPU");
        app.screenshot("first-plot");
    }

    void theSentenceSaysWhereTheMachineStands()
    {
        const auto standing
            = [](const std::shared_ptr<DescribedSystem>& pc) { return App({}, pc).find<QLabel>("standing")->text(); };
        const auto pc = DescribedSystem::linuxPc();
        VERIFY_CONTAINS(standing(pc), "No NVIDIA GPU is at hand");
        pc->card("2882", "nouveau");
        VERIFY_CONTAINS(standing(pc), "GPU that CUDA cannot use yet");
        if (!lessonsHaveGpuCode())
            QSKIP("The lessons were built without CUDA");
        const auto ready = DescribedSystem::linuxPc();
        ready->gpu("RTX 4060", "8.9", "580.65.06", "13.0");
        VERIFY_CONTAINS(standing(ready), "once the Doctor has set up a toolkit");
        ready->toolkit("/usr/local/cuda", "13.0").gcc("/usr/bin/g++", 13);
        VERIFY_CONTAINS(standing(ready), "RTX 4060 is ready");
    }

    void aBrokenInstallationOffersNoButton()
    {
        const App app("/no/such/lessons");
        VERIFY_CONTAINS(app.find<QLabel>("standing")->text(), "does not start");
        QVERIFY(!app.find<QPushButton>("firstRun")->isEnabled());
    }

    void termsAreFoundAsWholeWords()
    {
        QCOMPARE(namesIn("Warpdesk blocked the gridlock"), QStringList());
        QCOMPARE(namesIn("PTX for sm_90, in BLOCKS of warps"), QStringList({"Block", "Warp", "Architecture", "PTX"}));
        useLanguage(Language::Chinese);
        QCOMPARE(namesIn("这个架构只有PTX"), QStringList({"架构", "PTX"}));
    }

    void termsAreExplainedWhereTheyAppear()
    {
        App app;
        app.workspace.setDevice(std::nullopt); // the emulator has a card in their place
        for (QLabel* caption : app.find<QWidget>("profileBar")->findChildren<QLabel*>()) {
            if (caption->text() == "Architectures") {
                QHelpEvent pointing(QEvent::ToolTip, {5, 5}, caption->mapToGlobal(QPoint(5, 5)));
                QCoreApplication::sendEvent(caption, &pointing);
            }
        }
        VERIFY_CONTAINS(QToolTip::text(), "A generation of GPUs");
        QToolTip::hideText();

        app.openLesson("Reduction");
        VERIFY_CONTAINS(app.textIn("guide"), "32 neighbouring threads");
        QTest::keyClick(&app.window, Qt::Key_F1);
        const QString glossary = app.textIn("glossary");
        QVERIFY(glossary.indexOf("\nWarp\n") < glossary.indexOf("Other terms"));
        QVERIFY(glossary.indexOf("\nPinned memory\n") > glossary.indexOf("Other terms"));
    }

    void theWindowOpensWhereItWasLeft()
    {
        const FakeDriver driver("ready");
        {
            App app;
            app.choose("device", "1:");
            app.openLesson("Reduction");
            app.window.resize(app.window.width(), 690);
            QVERIFY(app.window.close());
        }
        Workspace workspace(builtInLessonsProgram());
        const WindowKeeper keeper(workspace);
        const auto* lessons = keeper.window().findChild<LessonsPage*>();
        waitUntil([&] { return !lessons->openLessonId().isEmpty() && !workspace.isScanning(); });
        QVERIFY(lessons->isVisible());
        QCOMPARE(lessons->openLessonId(), "reduction");
        QCOMPARE(keeper.window().height(), 690);
        QCOMPARE(workspace.placement().device, lessonsHaveGpuCode() ? std::optional(1) : std::nullopt);
    }

    void theLanguageSwitchKeepsTheProjectOpenAndIsRemembered()
    {
        const QTemporaryDir folder;
        const QString project = makeProject(folder, "mine");
        Workspace workspace(builtInLessonsProgram());
        {
            const WindowKeeper keeper(workspace);
            waitUntil([&] { return !workspace.isScanning(); });
            keeper.window().findChild<SideBar*>()->choosePage(static_cast<int>(Page::Results));
            keeper.window().findChild<ProjectPage*>()->open(project);
            keeper.window().findChild<QAbstractButton*>("language")->click();
            QTRY_COMPARE(keeper.window().findChild<QPushButton*>("runProject")->text(), "运行");
            QVERIFY(keeper.window().findChild<QLabel*>("translationCredit")->isVisible());
            QCOMPARE(keeper.window().findChild<ProjectPage*>()->openPath(), project);
        }
        QCOMPARE(settings::language.get(), Language::Chinese);
        const WindowKeeper keeper(workspace);
        QCOMPARE(keeper.window().findChild<QAbstractButton*>("language")->text(), "English");
        keeper.window().findChild<QAbstractButton*>("language")->click();
        QTRY_COMPARE(keeper.window().findChild<QPushButton*>("firstRun")->text(), "Run your first kernel");
    }

    void settingsOfVersionOneOpenWhole_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const QByteArray plain = sample("settings-v1.ini");
        QTest::newRow("as written") << plain;
        QTest::newRow("from Notepad") << "\xEF\xBB\xBF"
                + QByteArray(plain).replace("\n", "\r\n").replace("=dark", " = Dark");
        QTest::newRow("of a later release") << QByteArray(plain).replace("version=1", "version=2\nnovelty=1");
    }

    void settingsOfVersionOneOpenWhole()
    {
        QFETCH(const QByteArray, contents);
        writeSettings(contents);
        QVERIFY(!settings::repair());
        QCOMPARE(settings::appearance.get(), Appearance::Dark);
        QCOMPARE(settings::language.get(), Language::Chinese);
        QCOMPARE(settings::device.get(), 1);
        QCOMPARE(settings::toolkits.get().value().size(), 2);
        QCOMPARE(settings::choseEmulator.get(), true);
        const QByteArray geometry = settings::geometry.get().value();
        QCOMPARE(settings::page.get(), Page::Lessons);
        QCOMPARE(settings::lesson.get(), "reduction");
        QVERIFY(platform::isWindows ? !geometry.isEmpty() : QWidget().restoreGeometry(geometry)); // of its screen
        QCOMPARE(readFile(settingsFile()), contents);
    }

    void theDocumentsInSettingsOfVersionOneOpenWhole()
    {
        writeSettings(sample("settings-v1-full.ini"));
        QVERIFY(!settings::repair());
        Profile profile = restoreProfile(sample("profile-v1.json"));
        QCOMPARE(settings::gpuProfile.get(), profile);
        profile.type = BuildType::EmuDebug;
        QCOMPARE(settings::emulatorProfile.get(), profile);
        QCOMPARE(knownRemotes(), restoreRemotes(sample("remotes-v1.json")));
        QCOMPARE(recentProject("/projects/saxpy").input, (ProgramInput{"-n 3", "1 2\n", "1k..4k", "128"}));
        QCOMPARE(settings::project.get(), "/home/student/cuda-projects/race");
        QCOMPARE(projectsFolder(), "/home/student/cuda-projects");
    }

    void damagedSettingsFallBackWithANotice_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const QByteArray sound = "[General]\nversion=1\nprojectsFolder=/mine\npage=results\n";
        QTest::newRow("a line cut short") << sound + "appeara";
        QTest::newRow("an unknown value") << sound + "language=Klingon\n";
        QTest::newRow("no number") << sound + "device=first\n";
        QTest::newRow("half a list") << sound + "recentProjects={\n";
        QTest::newRow("half the machines") << sound + "remotes=[]\n";
        QTest::newRow("half a Profile") << sound + "emulatorProfile={\n";
        QTest::newRow("zeros") << sound + QByteArray(4096, '\0');
        QTest::newRow("another file's bytes") << sound + "\x89PNG\x1a=\xff\xfe\n[\x01\n";
    }

    void damagedSettingsFallBackWithANotice()
    {
        QFETCH(const QByteArray, contents);
        writeSettings(contents);
        App app;
        app.window.restoreView(MainWindow::Occasion::Start);
        VERIFY_CONTAINS(app.textIn("machineFindings"), "were damaged");
        QCOMPARE(readFile(settingsFile() + ".damaged"), contents);
        QCOMPARE(projectsFolder(), "/mine");
        QVERIFY(!settings::repair());
    }

    void settingsComeBackAsTheyWereSet()
    {
        writeSettings(QByteArray(sample("settings-v1.ini")).replace("version=1", "version=2\n[later]\nnovelty=a, b"));
        QStringList toolkits = settings::toolkits.get().value();
        for (const QString text : {"a", "b", " 张三, \"x\"; #1 ", "@Invalid()", "C:\\new\\x41\\", "a=[b]\r\n\tc"}) {
            settings::lastProjectsFolder.set(text);
            QCOMPARE(projectsFolder(), text);
            settings::toolkits.set(toolkits << text);
            QCOMPARE(settings::toolkits.get().value(), toolkits);
        }
        QCOMPARE(settings::appearance.get(), Appearance::Dark);
        QCOMPARE(settings::version.get(), 2);
        QCOMPARE(QSettings(settingsFile(), QSettings::IniFormat).value("later/novelty"), QStringList({"a", "b"}));
    }

    void settingsThatCannotBeSavedSaySo()
    {
        makeFolder(settingsFile());
        VERIFY_CONTAINS(App().textIn("machineFindings"), "will not be remembered");
    }
};

WARPDESK_TEST(FirstRunTest)
#include "first_run_test.moc"
